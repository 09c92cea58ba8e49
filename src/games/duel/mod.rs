//! The duel: two `<Snake>`s in one `<GameBox>`. `arena` shows any match, and `local` plays one on this device.

mod arena;
mod commentary;
mod controls;
mod game;
mod local;
mod options;
mod page;
mod picture;
mod playable;
mod players;
mod saved;
mod sounds;
mod state;

pub use arena::{Arena, DuelCard};
pub use controls::Controls;
pub use players::{Players, Words, pattern_name};
pub use state::MatchState;
