//! What a mode is, and what it may do to a tick.

use crate::snake::{Board, Ending, Event, Food, Snake};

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

    /// Runs after each classic tick, and may change what came of it.
    fn amend(self, _tick: &mut Tick) {}
}

/// A tick that has just been played by the classic rules.
pub struct Tick<'a> {
    pub board: &'a Board,
    #[allow(dead_code, reason = "for a mode of your own, such as the exercises' golden food")]
    pub food: &'a Food,
    pub snake: &'a Snake,
    #[allow(dead_code, reason = "as above")]
    pub score: &'a mut u32,
    pub ending: &'a mut Option<Ending>,
    pub event: Event,
}
