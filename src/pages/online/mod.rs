//! What a duel's room and a group's page share: the socket, and the ways to let someone in.

mod commands;
mod connection;
mod qr;
mod way_in;

pub use commands::use_commands;
pub use connection::{Connection, End, Guest, is_no_server, new_secret, page_time, use_connection};
pub use qr::qr_code;
pub use way_in::{TypedCode, is_reachable};
