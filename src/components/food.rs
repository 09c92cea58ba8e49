//! `<Food>` has no elements of its own: it marks cells of the `<GameBox>` around it.

use leptos::prelude::*;

use super::Cells;
use crate::snake::{self as rules, CellSet};

// excerpt: food
/// Keeps the `food` class on exactly the cells that hold food.
#[component]
pub fn Food(food: Memo<rules::Food>) -> impl IntoView {
    let cells = expect_context::<Cells>();
    // An effect is handed what it returned last time: here, the cells that it marked.
    Effect::new(move |before: Option<CellSet>| {
        let now = food.read().cells().clone();
        for cell in before.unwrap_or_default().iter().chain(now.iter()) {
            cells.mark(cell, |marks| marks.food = now.contains(cell));
        }
        now
    });
}
