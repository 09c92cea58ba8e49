//! `#/editor`: draw a level, try it, and come back.

use leptos::prelude::*;

use crate::components::editor::Workshop;

#[component]
pub fn EditorPage() -> impl IntoView {
    view! { <Workshop /> }
}
