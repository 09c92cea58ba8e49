//! Counts finished games into the player's records.
//!
//! Each browser writes only to keys of its own, `record.BROWSER.COMBINATION`. So saves files can go
//! back and forth between browsers, and no game is counted twice.

use super::Playable;
use crate::browser::{fresh_seed, storage};
use crate::rules::engine::Replay;
use crate::rules::records::{Best, HIGHEST, Record};

pub const PREFIX: &str = "record.";
/// The key of [`this_browser`]. It is in no saves file.
pub const COUNTER: &str = "record-counter";
/// The ending of a game that its rules did not end.
pub const GAVE_UP: &str = "gave-up";
/// The ending, and the milestone, of a full board.
pub const FULL: &str = "full";

/// This browser's name, and the Unix milliseconds at which it began to count.
pub fn this_browser() -> (u32, u64) {
    let read = |text: &str| {
        let (name, began) = text.split_once(' ')?;
        Some((name.parse().ok()?, began.parse().ok()?))
    };
    storage::load(COUNTER, read).unwrap_or_else(|| {
        let (name, began) = (fresh_seed(), js_sys::Date::now() as u64);
        storage::save(COUNTER, &format!("{name} {began}"));
        (name, began)
    })
}

fn own_key(combination: &str) -> String {
    format!("{PREFIX}{}.{combination}", this_browser().0)
}

/// Adds a finished game. `ended` is in Unix milliseconds.
pub fn count<G: Playable>(combination: &str, replay: &Replay<G>, ended: u64) {
    let key = own_key(combination);
    let mut record = storage::load(&key, Record::read).unwrap_or_default();
    record.add(of_game(replay, ended));
    storage::save(&key, &record.to_string());
}

pub fn of_game<G: Playable>(replay: &Replay<G>, ended: u64) -> Record {
    let (code, mut game, mut bests) = (replay.to_code(), G::new(replay.setup()), Vec::new());
    let best = |name: &str, game: &G| Best {
        name: name.into(),
        score: game.score(),
        steps: game.time(),
        code: code.clone(),
    };
    for chosen in replay.moves() {
        let before = game.score();
        game.step(chosen);
        if game.score() > before && G::MILESTONES.contains(&game.score()) {
            bests.push(best(&game.score().to_string(), &game));
        }
    }
    let known = G::ENDINGS.iter().find(|&&(_, words)| Some(words) == game.headline());
    let ending = known.map_or(GAVE_UP, |&(name, _)| name);
    if ending == FULL {
        // Bricks make one full board smaller than another, and only the steps count.
        bests.push(Best { score: 0, ..best(FULL, &game) });
    }
    bests.push(best(HIGHEST, &game));
    Record::of_game(ended / 1000, game.charted(), ending, bests)
}

/// The combination that a stored record's key names.
pub fn combination_of(key: &str) -> Option<&str> {
    Some(key.strip_prefix(PREFIX)?.split_once('.')?.1)
}

/// A combination's games, from every browser.
pub fn record_of(combination: &str) -> Record {
    // Where storage is blocked, this browser's own record is only in memory.
    let (own, mut whole) = (own_key(combination), Record::default());
    let is_another = |key: &String| *key != own && combination_of(key) == Some(combination);
    let others: Vec<_> = storage::durable_names().filter(is_another).collect();
    for key in others.iter().chain([&own]) {
        whole.add(storage::load(key, Record::read).unwrap_or_default());
    }
    whole
}
