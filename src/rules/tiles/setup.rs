//! All that is chosen before a game.

use super::Mode;

/// All that is chosen before the first tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The way to play.
    pub mode: Mode,
    /// Decides where the black tiles are.
    pub seed: u32,
}

impl Setup {
    /// A mode and a seed.
    pub fn new(mode: Mode, seed: u32) -> Self {
        Self { mode, seed }
    }
}
