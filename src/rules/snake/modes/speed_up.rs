//! `speed-up`.

use super::mode::Mode;
use crate::rules::snake::Speed;

/// How long is a tick?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Always the same.
    #[default]
    Steady,
    /// Shorter as the score rises: half at 30 points, and never under a third.
    Rising,
}

impl Mode for Pace {
    const NAME: &str = "speed-up";
    const HELP: &str = "Ticks shorten as the score rises";
    const VALUES: &[Self] = &[Self::Steady, Self::Rising];
}

impl Pace {
    pub(in crate::rules::snake) fn tick_ms(self, first: u32, score: u32) -> u32 {
        match self {
            Self::Steady => first,
            Self::Rising => (first * 30 / (30 + score.min(60))).max(Speed::FASTEST.into()),
        }
    }
}
