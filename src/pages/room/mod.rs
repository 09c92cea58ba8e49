//! A duel online. `guest` is who comes to the room, `visit` follows its news, and `screen` shows it.

mod card;
mod create;
mod guest;
mod page;
mod screen;
mod visit;

pub use guest::SECRET_KEY;
pub use page::room_page;
