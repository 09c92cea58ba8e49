//! A match: rounds, until one side has won three.

use super::{Duel, Side};
use crate::rules::engine::{Game, Status};

/// Before a round, and after any break in it, the players are counted in from this number.
pub const COUNT_FROM: u32 = 3;
/// How long each number lasts.
pub const COUNT_MS: u32 = 700;

const ROUNDS_TO_WIN: u8 = 3;

/// The rounds that have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(
    any(feature = "cli-lite", feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub struct Tally {
    /// By each side.
    pub wins: [u8; 2],
    /// Ties included.
    pub rounds: u32,
}

impl Tally {
    /// With this round too, if it has ended.
    pub fn after(mut self, round: &Duel) -> Self {
        if round.status() != Status::Running {
            self.rounds = self.rounds.saturating_add(1);
        }
        if let Some(side) = round.winner() {
            self.wins[side] = self.wins[side].saturating_add(1);
        }
        self
    }

    /// Who has won the match.
    pub fn winner(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] >= ROUNDS_TO_WIN)
    }

    /// What the next round begins from: this, or nothing if it is a rematch.
    pub fn carried_over(self) -> Self {
        if self.winner().is_some() { Self::default() } else { self }
    }
}
