//! `foods`.

use super::mode::Mode;

/// How many foods lie on the board at once?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Foods {
    /// One.
    #[default]
    One,
    /// Three.
    Three,
    /// Five.
    Five,
}

impl Mode for Foods {
    const NAME: &str = "foods";
    const HELP: &str = "How many foods lie on the board at once";
    const VALUES: &[Self] = &[Self::One, Self::Three, Self::Five];
    const SPELLED: &str = "1 | 3 | 5";
}

impl Foods {
    pub(in crate::rules::snake) fn count(self) -> u32 {
        match self {
            Self::One => 1,
            Self::Three => 3,
            Self::Five => 5,
        }
    }
}
