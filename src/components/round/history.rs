//! Finished games kept in the browser: the latest, and the best of each combination.

use leptos::prelude::*;

use super::best::Best;
use super::{Playable, Round, Standing, records};
use crate::browser::storage;

/// Characters in one list. Browsers give a site about five million.
const MAX_CHARACTERS: usize = 200_000;
/// A lower score is soon made again, and no reason to trouble a newcomer about storage.
const WORTH_KEEPING: u32 = 10;

/// Lines of `COMBINATION CODE`, newest first.
#[derive(Clone, Copy)]
pub struct GameList {
    pub key: &'static str,
    length: usize,
}

pub const RECENT: GameList = GameList { key: "recent-games", length: 20 };
pub const BEST: GameList = GameList { key: "best-games", length: 30 };

impl GameList {
    /// Each game's combination and code.
    pub fn games(self) -> Vec<(String, String)> {
        storage::load(self.key, read_games).unwrap_or_default()
    }

    /// Puts a game first, once. The oldest are dropped, and a game too long for the list stays out.
    fn add(self, combination: &str, code: &str, replaces: bool) {
        let mut text = format!("{combination} {code}\n");
        let stays = |game: &(String, String)| game.0 != combination || !replaces && game.1 != code;
        for (combination, code) in self.games().into_iter().filter(stays).take(self.length - 1) {
            let line = format!("{combination} {code}\n");
            if text.len() + line.len() <= MAX_CHARACTERS {
                text += &line;
            }
        }
        if text.len() <= MAX_CHARACTERS {
            storage::save(self.key, &text);
        }
    }
}

pub fn read_games(list: &str) -> Option<Vec<(String, String)>> {
    let game = |line: &str| line.rsplit_once(' ').map(|(name, code)| (name.into(), code.into()));
    list.split_terminator('\n').map(game).collect()
}

/// When each game in the lists ended: lines of a code's last letters and Unix milliseconds.
const DATES: &str = "game-dates";

/// A code ends with its checksum, which is enough to tell it from the others.
pub fn tag(code: &str) -> &str {
    code.get(code.len().saturating_sub(7)..).unwrap_or(code)
}

fn dates() -> String {
    let is_sound = |dates: &&str| dates.lines().all(|line| line.contains(' '));
    storage::load(DATES, |dates| Some(dates).filter(is_sound).map(str::to_owned))
        .unwrap_or_default()
}

/// Games that an earlier version kept have no date.
pub fn date_of(code: &str) -> Option<u64> {
    dates().lines().find_map(|line| line.strip_prefix(tag(code))?.trim().parse().ok())
}

fn date(code: &str, ended: u64) {
    let mut dated = format!("{} {ended}\n", tag(code));
    let kept = [RECENT.games(), BEST.games()].concat();
    for line in dates().lines().filter(|line| !line.starts_with(tag(code))) {
        if kept.iter().any(|(_, code)| line.starts_with(tag(code))) {
            dated += &format!("{line}\n");
        }
    }
    storage::save(DATES, &dated);
}

/// `ended` is in Unix milliseconds.
pub fn add_recent(combination: &str, code: &str, ended: u64) {
    RECENT.add(combination, code, false);
    date(code, ended);
}

/// Keeps each of the player's own games as it ends. With no `best` it is only among the recent ones.
pub fn use_history<G: Playable>(round: Round<G>, best: Option<Best>) {
    Effect::new(move |was_ended: Option<bool>| {
        let is_ended = round.flow.phase.get().is_ended();
        if round.is_own && is_ended && round.live.peek().ticks() > 0 {
            // A game that had ended before the page was built anew has been counted already.
            if let Some(best) = best.filter(|_| round.standing.get_untracked() != Standing::Rewound)
            {
                let combination = best.combination.get_value();
                if was_ended == Some(false) {
                    records::count(&combination, &round.live.replay(), js_sys::Date::now() as u64);
                }
                best.show_average(&records::record_of(&combination));
            }
            keep(round, best);
        }
        is_ended
    });
}

fn keep<G: Playable>(round: Round<G>, best: Option<Best>) {
    let code = round.live.replay().to_code();
    let combination = best.map_or(G::NAME.into(), |best| best.combination.get_value());
    if best.is_some_and(Best::is_held) {
        BEST.add(&combination, &code, true);
    }
    if round.live.peek().score() >= WORTH_KEEPING {
        storage::ask_to_keep();
    }
    add_recent(&combination, &code, js_sys::Date::now() as u64);
}
