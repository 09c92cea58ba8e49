//! A round of any game: starting and pausing it, its frame, and what the browser keeps of it.

pub mod best;
pub mod card;
pub mod challenge;
pub mod feedback;
mod flow;
pub mod frame;
pub mod history;
pub mod host;
mod live;
mod playable;
pub mod records;
pub mod root;
pub mod saved_game;
pub mod scores;
pub mod share;
mod state;
pub mod stride;

pub use card::Contest;
pub use flow::{Flow, Phase};
pub use live::{Drawn, Live};
pub use playable::Playable;
pub use root::Root;
pub use state::{Round, Standing};
