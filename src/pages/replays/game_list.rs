//! The games that this browser has kept.

use leptos::prelude::*;

use super::loader::AT_ONCE;
use crate::browser::dates::day_of;
use crate::components::round::Playable;
use crate::components::round::history::{GameList, date_of};
use crate::components::round::share::replay_address;
use crate::rules::engine::{CodeError, Replay, by_game};
use crate::rules::games::each_game;
use crate::text::{self, Language, Phrase, fill, say};

/// A code's result, and what was played.
fn summary<G: Playable>(code: &str) -> Result<(String, String), CodeError> {
    let replay = Replay::<G>::from_code(code)?;
    let what = G::describe(replay.setup());
    if replay.ticks() > 5 * AT_ONCE {
        return Ok((fill(text::LONG_GAME, &[&replay.ticks()]), what));
    }
    let played = replay.play()?;
    let ending = played.game().headline().map_or("", say);
    Ok((format!("{} {ending}", fill(text::SCORE_IS, &[&played.game().points()])), what))
}

#[component]
pub fn Games(title: Phrase, list: GameList) -> impl IntoView {
    let games = list.games();
    let entry = |(_, code): &(String, String)| {
        let summary = by_game(code, each_game!(G => summary::<G>));
        let (result, what) =
            summary.unwrap_or_else(|error| (say(text::code_error(error)).into(), String::new()));
        view! {
            <li>
                <a href=replay_address(code).to_string()>
                    <b>{result}</b>
                    <span class="help">{what}</span>
                    <span class="help">{date_of(code).map(|ended| day_of(ended, Language::current().tag()))}</span>
                </a>
            </li>
        }
    };
    view! {
        <h3>{say(title)}</h3>
        {games.is_empty().then(|| view! { <p class="help">{say(text::NO_GAMES)}</p> })}
        <ul class="games">{games.iter().map(entry).collect_view()}</ul>
    }
}
