//! Snake around its core: keys and a clock, sprites and sounds, and its page.

pub mod aim;
pub mod character;
pub mod choices;
pub mod commentary;
mod game;
mod ghost;
pub mod looks;
pub mod modes;
mod next_step;
pub mod pad;
pub mod page;
pub mod picture;
pub mod play;
mod playable;
pub mod progress;
pub mod signals;
pub mod sprites;
pub mod stage;
pub mod steering;
pub mod thumbnail;
pub mod welcome;

pub use game::{SnakeGame, TURN_NOTES, food_depth, sound_meal};
