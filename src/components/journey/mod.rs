//! The journey: a map of stages, each a level with a goal and a par.

mod choices;
mod hint;
mod links;
mod map;
mod outcome;
mod play;
pub mod progress;
mod rewards;
mod stage;
mod tips;

pub use choices::choices;
pub use hint::Hint;
pub use map::Map;
pub use play::StageGame;
pub use stage::Stage;
