//! Snake around its core: keys and a clock, sprites and sounds, and its page.

pub mod autopilot;
pub mod commentary;
pub mod gallery;
mod game;
pub mod kept;
mod pad;
pub mod picture;
pub mod play;
mod playable;
pub mod sprites;
pub mod thumbnail;

pub use game::SnakeGame;
