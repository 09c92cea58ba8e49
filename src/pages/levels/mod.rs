//! The levels that ship with the game.

mod gallery;
mod page;

pub use page::LevelsPage;
