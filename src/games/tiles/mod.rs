//! Don't Tap the White Tile: its picture, its taps and its page.

mod game;
pub mod options;
mod page;
mod picture;
mod playable;

pub use game::TilesGame;
