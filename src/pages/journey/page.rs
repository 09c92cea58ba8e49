//! `#/journey`, `#/journey/N` and `#/journey/N/hint`: the map, a stage, and its hint.
//! `#/levels` is the map too, at its free play.

use leptos::prelude::*;

use super::hint::Hint;
use super::map::Map;
use super::play::StageGame;
use crate::components::ui::document::{Document, dead_end};
use crate::games::snake::stage::Stage;
use crate::text::{self, say};

pub fn journey_page(path: &str) -> AnyView {
    let (number, rest) = path.split_once('/').unwrap_or((path, ""));
    match (number.parse().ok().and_then(Stage::numbered), rest) {
        (Some(stage), "") => view! { <StageGame stage /> }.into_any(),
        (Some(stage), "hint") => view! { <Hint stage /> }.into_any(),
        _ if path.is_empty() => {
            view! { <Document title=text::JOURNEY><Map /></Document> }.into_any()
        }
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    }
}

pub fn free_play_page() -> AnyView {
    view! { <Document title=text::JOURNEY><Map at_free_play=true /></Document> }.into_any()
}
