//! The journey: a map of stages, each a level with a goal and a par, and free play on other levels.

mod choices;
mod gallery;
mod hint;
mod links;
mod map;
mod outcome;
mod page;
mod play;
mod puzzle;
mod rewards;
mod tips;

pub use choices::choices;
pub use page::{free_play_page, journey_page};
