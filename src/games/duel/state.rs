//! What the arena is told of a match, by whoever plays it: this device, or a room.

use leptos::prelude::*;

use super::commentary::describe;
use super::{Controls, Players, Words};
use crate::components::round::{Phase, Round};
use crate::rules::duel::{Duel, Tally};
use crate::rules::snake::Direction;
use crate::text::{self, fill, say};

#[derive(Clone, Copy)]
pub struct MatchState {
    pub round: Round<Duel>,
    /// This round included, once it has ended.
    pub tally: Memo<Tally>,
    pub players: Signal<Players>,
    pub controls: Signal<Controls>,
    /// The number that is being called, in the phase `Beat`.
    pub count: Signal<u32>,
    /// The turn that each side is about to make.
    pub turns: Signal<[Option<Direction>; 2]>,
    /// What the card says, while the round is not running.
    pub words: Signal<Words>,
}

impl MatchState {
    pub(super) fn score(self) -> String {
        let [one, two] = self.tally.get().wins;
        format!("{one}–{two}")
    }

    /// Not before a round has ended, nor after a forfeit, which is not won by rounds.
    pub(super) fn has_score(self) -> bool {
        self.tally.get().rounds > 0
    }

    /// What a screen reader hears.
    pub(super) fn spoken(self) -> String {
        let (phase, players) = (self.round.flow.phase.get(), self.players.get());
        if phase == Phase::Beat {
            let sides = fill(text::WHO_IS_WHO, &[&players.names[0], &players.names[1]]);
            let own = players.you.map(|side| fill(text::YOU_ARE, &[&players.names[side]]));
            format!("{}. {sides} {}", say(text::GET_READY), own.unwrap_or_default())
        } else if phase.is_running() {
            describe(&self.round.live.game(), &players)
        } else {
            let Words { headline, detail, .. } = self.words.get();
            let score = self.has_score().then(|| fill(text::SCORE_IS, &[&self.score()]));
            format!("{headline} {detail} {}", score.unwrap_or_default())
        }
    }
}
