//! `#/saves`: all that this browser keeps, as one file.

use leptos::prelude::*;

use super::transfer::Transfer;
use crate::components::ui::document::Document;
use crate::text;

#[component]
pub fn SavesPage() -> impl IntoView {
    view! { <Document title=text::SAVES><Transfer /></Document> }
}
