//! `#/journey` and `#/journey/N`: the map, and a stage.

use leptos::prelude::*;

use crate::components::journey::{Map, Stage, StageGame};
use crate::components::ui::document::{Document, dead_end};
use crate::text::{self, say};

pub fn journey_page(number: &str) -> AnyView {
    match number.parse().ok().and_then(Stage::numbered) {
        Some(stage) => view! { <StageGame stage /> }.into_any(),
        None if number.is_empty() => {
            view! { <Document title=text::JOURNEY><Map /></Document> }.into_any()
        }
        None => dead_end(say(text::NO_SUCH_PAGE)),
    }
}
