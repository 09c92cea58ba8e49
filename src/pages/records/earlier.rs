//! Begins the records from games that were stored before there were any.

use crate::browser::storage;
use crate::components::round::history::{BEST, RECENT, date_of, tag};
use crate::components::round::{Playable, records};
use crate::rules::engine::{CodeError, Replay, by_game};
use crate::rules::games::each_game;

/// The tags of the games that have been counted in this way, with spaces between.
pub const COUNTED: &str = "record-earlier";

/// It does its work once in a browser.
pub fn count_earlier_games() {
    if storage::load_text(COUNTED).is_none() {
        let (_, began) = records::counter();
        let mut games = [RECENT.games(), BEST.games()].concat();
        games.retain(|(_, code)| date_of(code).is_none_or(|ended| ended < began));
        count_games(games);
    }
}

/// Counts those of these games that have not been, the last first. Each is a combination and a code.
pub fn count_games(games: Vec<(String, String)>) {
    let mut counted = storage::load_text(COUNTED).unwrap_or_default();
    for (combination, code) in games.iter().rev() {
        if !counted.split(' ').any(|known| known == tag(code))
            && let Ok(count) = by_game(code, each_game!(G => counter::<G>))
        {
            count(combination, date_of(code).unwrap_or(0));
            counted = format!("{counted} {}", tag(code));
        }
    }
    storage::save(COUNTED, counted.trim());
}

type Counter = Box<dyn FnOnce(&str, u64)>;

fn counter<G: Playable>(code: &str) -> Result<Counter, CodeError> {
    let replay = Replay::<G>::from_code(code)?;
    Ok(Box::new(move |combination, ended| {
        // A stage, a race or a duel is listed under its game's name, and belongs to no setup.
        if combination != G::NAME {
            records::count(combination, &replay, ended);
        }
    }))
}
