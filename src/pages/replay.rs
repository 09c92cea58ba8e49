//! `#/replay/CODE`: watch a game, or take over from any point of it.

use leptos::prelude::*;

use crate::components::replays::{Theatre, unrolled};
use crate::components::round::Playable;
use crate::components::ui::document::{Named, dead_end};
use crate::engine::{CodeError, Replay, by_game, code_in};
use crate::games::each_game;
use crate::text::{self, say};

pub fn replay_page(code: &str) -> AnyView {
    let page = by_game(&code_in(code), each_game!(G => open::<G>));
    page.unwrap_or_else(|error| dead_end(say(text::code_error(error))))
}

fn open<G: Playable>(code: &str) -> Result<AnyView, CodeError> {
    let (replay, code) = (Replay::<G>::from_code(code)?, code.to_owned());
    Ok(unrolled(replay, move |timeline| {
        view! { <Named title=text::REPLAY /> <Theatre timeline code=code.clone() /> }.into_any()
    }))
}
