//! `dark`.

use super::mode::{Mode, Tick};

/// How far the light reaches after a meal, and at the least, in tenths of a cell.
const WIDEST: u8 = 50;
const NARROWEST: u8 = 25;

/// Can the player see the whole board? Either way, the game takes the same course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dark {
    /// Yes.
    #[default]
    Off,
    /// Only the cells near the head.
    On,
}

impl Mode for Dark {
    const NAME: &str = "dark";
    const HELP: &str = "Only cells near the head are lit; a meal widens the light";
    const VALUES: &[Self] = &[Self::Off, Self::On];

    fn begin(self, tick: &mut Tick) {
        if self == Self::On {
            tick.twists.light = Some(WIDEST);
        }
    }

    fn amend(self, tick: &mut Tick) {
        let Some(light) = tick.twists.light else { return };
        if tick.is_meal() {
            tick.twists.light = Some(WIDEST);
            tick.twists.acted.push(Self::NAME);
        } else {
            tick.twists.light = Some((light - 1).max(NARROWEST));
        }
    }
}
