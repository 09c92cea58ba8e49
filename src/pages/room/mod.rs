//! A duel online. `line` keeps a socket to the room, `visit` follows its news, and `hall` shows it.

mod card;
mod door;
mod hall;
mod line;
mod page;
mod visit;

pub use line::SECRET_KEY;
pub use page::room_page;
