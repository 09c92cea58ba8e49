//! `#/race/CODE` and `#/challenge/CODE?from=NAME`: play a replay's own board and seed against its ghost.

use leptos::prelude::*;

use super::loader::load_timeline;
use super::race::{Race, Rival};
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::components::ui::document::{PageTitle, dead_end};
use crate::rules::daily::clean_name;
use crate::rules::engine::{CodeError, Replay, by_game, code_in};
use crate::rules::games::each_game;
use crate::text::{self, say};

pub fn race_page(code: &str, is_challenge: bool) -> AnyView {
    let (address, code) = (Settings::shared().address, code_in(code));
    // The name is anybody's text. One that the daily would refuse is left out.
    let who = Memo::new(move |_| {
        let name = address.read().query.get("from").and_then(|name| clean_name(name).ok());
        if is_challenge { Rival::Friend(name) } else { Rival::Ghost }
    });
    let page = move || {
        let who = who.get();
        match by_game(&code, each_game!(G => open::<G>)) {
            Ok(race) => untrack(|| race(who)),
            Err(error) => dead_end(say(text::code_error(error))),
        }
    };
    page.into_any()
}

type Page = Box<dyn FnOnce(Rival) -> AnyView>;

fn open<G: Playable>(code: &str) -> Result<Page, CodeError> {
    let replay = Replay::<G>::from_code(code)?;
    if !G::HAS_RACES {
        return Err(CodeError::OtherKind);
    }
    Ok(Box::new(|who| {
        let title = if who == Rival::Ghost { text::RACE } else { text::A_CHALLENGE };
        load_timeline(replay, move |rival| {
            view! { <PageTitle title /> <Race rival who=who.clone() /> }.into_any()
        })
    }))
}
