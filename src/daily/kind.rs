//! The kinds of game that a day can have.

use serde::{Deserialize, Serialize};

use crate::engine::Portable;
use crate::snake::GameBox;
use crate::tiles::Tiles;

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

    /// The API leaves this one unsaid, since every client can play it.
    pub fn is_snake(&self) -> bool {
        *self == Self::Snake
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
