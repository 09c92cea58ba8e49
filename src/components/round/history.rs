//! Finished games kept in the browser: the latest, and the best of each combination.

use leptos::prelude::*;

use super::best::Best;
use super::{Playable, Round};
use crate::browser::storage;

/// Characters in one list. Browsers give a site about five million.
const ROOM: usize = 200_000;

/// Lines of `COMBINATION CODE`, newest first.
#[derive(Clone, Copy)]
pub struct Shelf {
    key: &'static str,
    length: usize,
}

pub const RECENT: Shelf = Shelf { key: "recent-games", length: 20 };
pub const BEST: Shelf = Shelf { key: "best-games", length: 30 };

impl Shelf {
    /// Each game's combination and code.
    pub fn games(self) -> Vec<(String, String)> {
        let game =
            |line: &str| line.rsplit_once(' ').map(|(name, code)| (name.into(), code.into()));
        storage::load(self.key, |text| text.split_terminator('\n').map(game).collect())
            .unwrap_or_default()
    }

    /// Puts a game first, once. The oldest make room, and a game too long for the list stays out.
    fn add(self, combination: &str, code: &str, replaces: bool) {
        let mut text = format!("{combination} {code}\n");
        let stays = |game: &(String, String)| game.0 != combination || !replaces && game.1 != code;
        for (combination, code) in self.games().into_iter().filter(stays).take(self.length - 1) {
            let line = format!("{combination} {code}\n");
            if text.len() + line.len() <= ROOM {
                text += &line;
            }
        }
        if text.len() <= ROOM {
            storage::save(self.key, &text);
        }
    }
}

/// Keeps each game of the round as it ends.
pub fn use_history<G: Playable>(round: Round<G>, best: Best) {
    Effect::new(move || {
        if round.flow.phase.get().is_ended() {
            let code = round.live.replay().to_code();
            let combination = best.combination.get_value();
            RECENT.add(&combination, &code, false);
            if best.is_held() {
                BEST.add(&combination, &code, true);
            }
        }
    });
}
