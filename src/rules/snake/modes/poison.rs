//! `poison`.

use super::hazard;
use super::mode::{Mode, Tick};
use crate::rules::snake::Ending;

/// Is there a fruit that kills?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Poison {
    /// No.
    #[default]
    Off,
    /// One, which moves at each meal.
    On,
}

impl Mode for Poison {
    const NAME: &str = "poison";
    const HELP: &str = "A poison fruit moves at each meal; eating it ends the game";
    const VALUES: &[Self] = &[Self::Off, Self::On];

    fn begin(self, tick: &mut Tick) {
        if self == Self::On {
            lay(tick);
        }
    }

    fn amend(self, tick: &mut Tick) {
        if self == Self::Off {
            return;
        }
        if tick.is_meal() {
            lay(tick);
            tick.twists.acted.push(Self::NAME);
        }
        // To the classic rules it is one more wall, so only the cause needs correcting.
        if let Some(Ending::Wall(way)) = *tick.ending
            && tick.board.has_poison_beside(tick.snake.head().cell, way)
        {
            *tick.ending = Some(Ending::Poisoned(way));
        }
    }
}

/// The new place is chosen while the old fruit still lies there, so it always differs.
fn lay(tick: &mut Tick) {
    let place = hazard::fair_place(tick);
    tick.board.move_poison(place);
}
