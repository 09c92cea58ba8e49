//! What a mode is, and what it may do to a tick.

use super::twists::Twists;
use crate::rules::snake::{Board, CellSet, Ending, Event, Food, Snake};

/// One thing that a player may choose about the rules. The default is classic Snake.
pub trait Mode: Copy + Default + 'static {
    /// As addresses, level headers, flags and attributes spell it.
    const NAME: &str;
    /// One line for `gamebox --help`.
    const HELP: &str;
    /// The default first. Codes store places in this list, so it only ever grows at the end.
    const VALUES: &[Self];
    /// How each of those is spelled.
    const SPELLED: &str = "off | on";

    /// Runs once, before the first tick.
    fn begin(self, _tick: &mut Tick) {}

    /// Runs after each classic tick, and may change what came of it.
    fn amend(self, _tick: &mut Tick) {}

    /// Runs when every mode has amended the tick.
    fn conclude(self, _tick: &mut Tick) {}
}

/// A tick that has just been played by the classic rules.
pub struct Tick<'a> {
    pub board: &'a mut Board,
    pub food: &'a mut Food,
    pub snake: &'a mut Snake,
    pub twists: &'a mut Twists,
    pub score: &'a mut u32,
    pub ending: &'a mut Option<Ending>,
    /// The first tick is number 1.
    pub number: u32,
    pub event: Event,
}

impl Tick<'_> {
    /// Whether the snake has eaten, and the game goes on.
    pub fn is_meal(&self) -> bool {
        matches!(self.event, Event::Ate { .. }) && self.ending.is_none()
    }

    /// The reachable cells that hold nothing.
    pub fn free(&self) -> CellSet {
        self.board.reachable().without(self.snake.cells()).without(self.food.cells())
    }
}
