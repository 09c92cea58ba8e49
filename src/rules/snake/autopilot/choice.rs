//! The built-in pilots by name, for the page and the program to choose from.

use super::{Greedy, Planner, Safe, Swift};
use crate::rules::snake::GameBox;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BuiltIn {
    Swift,
    #[default]
    Safe,
    Greedy,
}

impl BuiltIn {
    pub const ALL: [Self; 3] = [Self::Swift, Self::Safe, Self::Greedy];

    /// As the `pilot` option spells it.
    pub fn name(self) -> &'static str {
        ["swift", "safe", "greedy"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pilot| pilot.name().eq_ignore_ascii_case(name))
    }

    /// This pilot, for `game` as it stands.
    pub fn board(self, game: &GameBox) -> Box<dyn Planner> {
        match self {
            Self::Swift => Box::new(Swift::new(game)),
            Self::Safe => Box::new(Safe::new(game)),
            Self::Greedy => Box::new(Greedy),
        }
    }
}
