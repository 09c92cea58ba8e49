//! A duel online. `line` keeps a socket to the room, `visit` follows its news, and `hall` shows it.

mod card;
mod door;
mod hall;
mod line;
mod visit;

pub use door::NewRoom;
pub use hall::Hall;
pub use line::SECRET_KEY;
