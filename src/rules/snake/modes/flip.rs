//! `flip`.

use super::mode::{Mode, Tick};

/// The player has to find the new head, so the next tick is this many times as long.
const HESITATION: u32 = 3;

/// Does a meal turn the snake round?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flip {
    /// No.
    #[default]
    Off,
    /// Head and tail change places.
    On,
}

impl Mode for Flip {
    const NAME: &str = "flip";
    const HELP: &str = "After each food, head and tail change places";
    const VALUES: &[Self] = &[Self::Off, Self::On];

    fn amend(self, tick: &mut Tick) {
        if self == Self::On && tick.is_meal() && tick.snake.length() > 1 {
            *tick.snake = tick.snake.reversed();
            tick.twists.hesitation = HESITATION;
            tick.twists.acted.push(Self::NAME);
        }
    }
}
