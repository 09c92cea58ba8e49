//! `#/race/CODE` and `#/challenge/CODE?from=NAME`: play a replay's own board and seed against its ghost.

use leptos::prelude::*;

use crate::components::replays::{Race, unrolled};
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::components::ui::document::{Named, dead_end};
use crate::daily::clean_name;
use crate::engine::{CodeError, Replay, by_game, code_in};
use crate::games::each_game;
use crate::text::{self, say};

pub fn race_page(code: &str, is_challenge: bool) -> AnyView {
    let (address, code) = (expect_context::<Settings>().address, code_in(code));
    // The name is anybody's text. One that the daily would refuse is left out.
    let challenger = Memo::new(move |_| {
        let name = address.read().query.get("from").and_then(|name| clean_name(name).ok());
        is_challenge.then(|| name.unwrap_or_else(|| say(text::A_FRIEND).to_owned()))
    });
    let page = move || {
        let challenger = challenger.get();
        match by_game(&code, each_game!(G => open::<G>)) {
            Ok(race) => untrack(|| race(challenger)),
            Err(error) => dead_end(say(text::code_error(error))),
        }
    };
    page.into_any()
}

type Page = Box<dyn FnOnce(Option<String>) -> AnyView>;

fn open<G: Playable>(code: &str) -> Result<Page, CodeError> {
    let replay = Replay::<G>::from_code(code)?;
    Ok(Box::new(|challenger| {
        let title = if challenger.is_some() { text::A_CHALLENGE } else { text::RACE };
        unrolled(replay, move |rival| {
            view! { <Named title /> <Race rival challenger=challenger.clone() /> }.into_any()
        })
    }))
}
