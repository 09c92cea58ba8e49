//! Online duels. `registry` lists the rooms and runs a task for each; `room` is all that a room decides,
//! with `table` for its match; `line` carries one visitor's messages. Nothing here touches the database.

mod line;
mod registry;
mod room;
mod routes;
mod table;

pub use registry::{RoomLimits, Rooms};
pub use room::{Mail, OUTBOX, Room};
pub(super) use routes::routes;
