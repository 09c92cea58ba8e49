//! `bricks`.

use super::hazard;
use super::mode::{Mode, Tick};

/// Does eating build walls?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bricks {
    /// No.
    #[default]
    Off,
    /// Every second food leaves a wall.
    On,
}

impl Mode for Bricks {
    const NAME: &str = "bricks";
    const HELP: &str = "Every second food leaves a wall";
    const VALUES: &[Self] = &[Self::Off, Self::On];

    fn amend(self, tick: &mut Tick) {
        if self == Self::Off || !tick.is_meal() || !tick.score.is_multiple_of(2) {
            return;
        }
        if let Some(cell) = hazard::fair_place(tick) {
            tick.board.build(cell);
            tick.twists.bricks.push(cell);
            tick.twists.acted.push(Self::NAME);
        }
    }
}
