//! `<Food>` draws a cell that holds food.

use leptos::prelude::*;

use crate::text::{self, say};

// excerpt: food
/// The styles draw the fruit from the class, and a screen reader says the label.
#[component]
pub fn Food() -> impl IntoView {
    view! { <td role="cell" class="food" aria-label=say(text::CELL_FOOD)></td> }
}
