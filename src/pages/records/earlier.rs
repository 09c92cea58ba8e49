//! Begins the records from games that were stored before there were any.

use crate::browser::storage;
use crate::components::round::history::{BEST, RECENT, date_of, tag};
use crate::components::round::{Playable, records};
use crate::rules::engine::{CodeError, Portable, Replay, by_game};
use crate::rules::games::each_game;
use crate::rules::records::Record;

/// This key says that a browser, or a saves file, has had its earlier games counted.
pub const COUNTED: &str = "record-earlier";

/// It does its work once in a browser.
pub fn count_earlier_games() {
    if storage::load_text(COUNTED).is_none() {
        let (_, began) = records::this_browser();
        let mut games = [RECENT.games(), BEST.games()].concat();
        games.retain(|(_, code)| date_of(code).is_none_or(|ended| ended < began));
        count_games(games);
        storage::save(COUNTED, "");
    }
}

/// Each game, a combination and a code, gets a record that is named after that code. So it counts
/// once, however many browsers and files have it.
pub fn count_games(games: Vec<(String, String)>) {
    for (combination, code) in games {
        // A stage, a race or a duel is listed under its game's name, and belongs to no setup.
        if !each_game!(G => G::NAME).contains(&combination.as_str())
            && let Ok(record) = by_game(&code, each_game!(G => read_game::<G>))
        {
            let key = format!("{}game-{}.{combination}", records::PREFIX, tag(&code));
            storage::save(&key, &record.to_string());
        }
    }
}

fn read_game<G: Playable>(code: &str) -> Result<Record, CodeError> {
    Ok(records::of_game(&Replay::<G>::from_code(code)?, date_of(code).unwrap_or(0)))
}
