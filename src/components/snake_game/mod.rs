//! Snake around its core: keys and a clock, sprites and sounds, and its page.

pub mod aim;
pub mod autopilot;
pub mod choices;
pub mod commentary;
pub mod creature;
pub mod extras;
pub mod gallery;
mod game;
mod ghost;
pub mod kept;
pub mod looks;
pub mod modes;
mod next_step;
pub mod pad;
pub mod picture;
pub mod play;
mod playable;
pub mod sprites;
pub mod still;
pub mod thumbnail;
pub mod welcome;

pub use game::{SnakeGame, TURN_NOTES, sound_meal};
