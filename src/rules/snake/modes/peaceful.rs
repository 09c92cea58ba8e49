//! `peaceful`.

use super::mode::{Mode, Tick};
use crate::rules::snake::{Ending, Event};

/// What does a blocked snake do?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnBlock {
    /// It dies.
    #[default]
    Die,
    /// It waits, and the game ends only when no move is left: peaceful mode.
    Wait,
}

impl Mode for OnBlock {
    const NAME: &str = "peaceful";
    const HELP: &str = "A blocked snake waits instead of dying";
    const VALUES: &[Self] = &[Self::Die, Self::Wait];

    fn amend(self, tick: &mut Tick) {
        // A crash moves nothing, so there is only the ending to take back.
        if self == Self::Wait && tick.event == Event::Crashed {
            tick.event = Event::Blocked;
            *tick.ending = None;
        }
    }

    fn conclude(self, tick: &mut Tick) {
        if self == Self::Wait && tick.ending.is_none() && !tick.snake.can_move(tick.board) {
            *tick.ending = Some(Ending::Trapped);
        }
    }
}
