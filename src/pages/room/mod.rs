//! A duel online. `connection` keeps a socket to the room, `visit` follows its news, and `screen` shows it.

mod card;
mod connection;
mod create;
mod page;
mod screen;
mod visit;

pub use connection::SECRET_KEY;
pub use page::room_page;
