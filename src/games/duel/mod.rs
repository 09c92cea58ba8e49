//! The duel: two `<Snake>`s in one `<GameBox>`. `arena` shows any match, and `bout` plays one on this device.

mod arena;
mod bout;
mod commentary;
mod controls;
mod game;
mod kept;
mod options;
mod page;
mod picture;
mod playable;
mod players;
mod sounds;
mod stand;

pub use arena::{Arena, DuelCard};
pub use controls::Controls;
pub use players::{Players, Words, pattern_name};
pub use stand::Stand;
