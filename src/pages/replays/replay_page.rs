//! `#/replay/CODE`: watch a game, or take over from any point of it.

use leptos::prelude::*;

use super::loader::load_timeline;
use super::player::ReplayPlayer;
use crate::components::round::Playable;
use crate::components::settings::Settings;
use crate::components::ui::document::{PageTitle, dead_end};
use crate::rules::daily::{clean_name, parse_day};
use crate::rules::engine::{CodeError, Replay, by_game, code_in};
use crate::rules::games::each_game;
use crate::text::{self, fill, say};

pub fn replay_page(code: &str) -> AnyView {
    let page = by_game(&code_in(code), each_game!(G => open::<G>));
    match page {
        Ok(page) => view! { {credit} {page} }.into_any(),
        Err(error) => dead_end(say(text::code_error(error))),
    }
}

/// Whose game it is and of which day, if it comes from a daily's standings.
fn credit() -> Option<impl IntoView> {
    let query = Settings::shared().address.get().query;
    let (name, day) = (clean_name(query.get("from")?).ok()?, parse_day(query.get("day")?).ok()?);
    Some(view! {
        <p class="bar credit"><bdi>{name}</bdi> <a href=format!("#/daily/{day}")>{fill(text::DAILY_OF, &[&day])}</a></p>
    })
}

fn open<G: Playable>(code: &str) -> Result<AnyView, CodeError> {
    let (replay, code) = (Replay::<G>::from_code(code)?, code.to_owned());
    Ok(load_timeline(replay, move |timeline| {
        view! { <PageTitle title=text::REPLAY /> <ReplayPlayer timeline code=code.clone() /> }
            .into_any()
    }))
}
