//! Tells when a pilot has stopped making progress.

use crate::rules::engine::Game;
use crate::rules::snake::GameBox;

/// A lap is a tick for each free cell. After this many without a meal, a snake is going in circles.
const LAPS: u32 = 20;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Hunger {
    score: u32,
    fed_at: u32,
}

impl Hunger {
    /// The whole laps since the last meal. Ask after every tick.
    pub(super) fn laps(&mut self, game: &GameBox) -> u32 {
        if game.score() != self.score || game.ticks() < self.fed_at {
            *self = Self { score: game.score(), fed_at: game.ticks() };
        }
        (game.ticks() - self.fed_at) / game.board().reachable().len().max(1)
    }

    /// Ask after every tick.
    pub fn is_stuck(&mut self, game: &GameBox) -> bool {
        self.laps(game) >= LAPS && game.ending().is_none()
    }

    /// The tick of the last meal.
    pub fn fed_at(self) -> u32 {
        self.fed_at
    }
}
