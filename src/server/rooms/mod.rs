//! Online duels. `registry` lists the rooms and runs a task for each; `room` is all that a room decides,
//! with `table` for its match; `connection` carries one visitor's messages. Nothing here touches the database.

mod connection;
mod registry;
mod room;
mod routes;
mod table;

pub use registry::{RoomLimits, Rooms};
pub use room::{OUTBOX, Room, RoomEvent};
pub(super) use routes::routes;
