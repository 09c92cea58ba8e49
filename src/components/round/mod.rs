//! A round of any game: starting and pausing it, its frame, and what the browser keeps of it.

pub mod best;
mod card;
mod challenge;
pub mod feedback;
mod flow;
pub mod frame;
pub mod history;
pub mod host;
mod live;
mod playable;
mod root;
pub mod saved_game;
mod scores;
pub mod share;
mod state;

pub use card::Stakes;
pub use flow::{Flow, Phase};
pub use live::{Drawn, Live};
pub use playable::Playable;
pub use root::Root;
pub use state::{Round, Standing};
