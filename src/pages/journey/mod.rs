//! The journey: a map of stages, each a level with a goal and a par.

mod choices;
mod hint;
mod links;
mod map;
mod outcome;
mod page;
mod play;
mod rewards;
mod tips;

pub use choices::choices;
pub use page::journey_page;
