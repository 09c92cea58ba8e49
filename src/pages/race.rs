//! `#/race/CODE`: play a replay's own board and seed against its ghost.

use leptos::prelude::*;

use crate::components::replays::{Race, unrolled};
use crate::components::ui::document::{Named, dead_end};
use crate::engine::{Replay, code_in};
use crate::text::{self, say};

pub fn race_page(code: &str) -> AnyView {
    match Replay::from_code(&code_in(code)) {
        Ok(replay) => {
            unrolled(replay, |rival| view! { <Named title=text::RACE /> <Race rival /> }.into_any())
        }
        Err(error) => dead_end(say(text::code_error(error))),
    }
}
