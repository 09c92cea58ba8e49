//! The kinds of game that a day can have.

use serde::{Deserialize, Serialize};

use crate::rules::engine::Portable;
use crate::rules::snake::{GameBox, Speed};
use crate::rules::tiles::Tiles;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Snake,
    /// Snake, with one or two modes on.
    Modes,
    Tiles,
    /// One that a later version has added.
    #[serde(other)]
    Newer,
}

impl Kind {
    pub const KNOWN: [Self; 3] = [Self::Snake, Self::Modes, Self::Tiles];

    pub fn name(self) -> &'static str {
        ["snake", "modes", "tiles", "newer"][self as usize]
    }

    pub fn named(name: &str) -> Self {
        Self::KNOWN.into_iter().find(|kind| kind.name() == name).unwrap_or(Self::Newer)
    }

    /// Snake has its usual speed, and Tiles counts milliseconds.
    pub fn tick_ms(self) -> u16 {
        match self {
            Self::Tiles => 1,
            _ => Speed::default().millis().unwrap_or(0) as u16,
        }
    }

    /// The version of its rules that this build has; 0 if it has none.
    pub fn rules(self) -> u8 {
        match self {
            Self::Snake | Self::Modes => GameBox::RULES,
            Self::Tiles => Tiles::RULES,
            Self::Newer => 0,
        }
    }
}
