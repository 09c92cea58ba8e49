//! The three ways to play. Each says how the rows move and when the game is won.

use super::{Ending, ROW};

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// The rows move by themselves, faster every 20 tiles.
    #[default]
    Arcade,
    /// 50 tiles against the clock.
    Classic,
    /// As many tiles as possible in 30 seconds.
    Zen,
}

impl Mode {
    /// Codes store places in this list, so it only ever grows at the end.
    pub const ALL: &[Self] = &[Self::Arcade, Self::Classic, Self::Zen];

    /// `arcade`, `classic` or `zen`.
    pub fn name(self) -> &'static str {
        ["arcade", "classic", "zen"][self as usize]
    }

    /// How many rows there are, if they end.
    pub fn rows(self) -> Option<u32> {
        (self == Self::Classic).then_some(50)
    }

    /// How many milliseconds there are, if they end.
    pub fn millis(self) -> Option<u32> {
        (self == Self::Zen).then_some(30_000)
    }

    /// How far the rows move in one tick. `gap` is the height of the lowest black tile.
    pub(super) fn slide(self, score: u32, gap: u32) -> u32 {
        match self {
            // From 2.2 rows a second to 9.
            Self::Arcade => (2200 + 400 * (score / 20)).min(9000),
            // The rows follow the player, and the further behind they are, the faster.
            Self::Classic | Self::Zen => (gap / 40 + ROW / 500).min(gap),
        }
    }

    pub(super) fn win(self, score: u32, elapsed: u32) -> Option<Ending> {
        let finished = (self.rows() == Some(score)).then_some(Ending::Finished);
        finished.or((self.millis() == Some(elapsed)).then_some(Ending::TimeUp))
    }
}
