//! The levels that ship with the game.

/// Each file of `public/levels`: its name without `.txt`, and its text.
pub const LEVELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));
