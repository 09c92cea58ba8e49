//! Online duels. `registry` lists the rooms and runs a task for each; `room` is all that a room decides,
//! with `table` for its match; `connection` carries one visitor's messages. Nothing here touches the database.
//! A group's races use the same `connection` and `clients`.

mod clients;
mod connection;
mod registry;
mod room;
mod routes;
mod table;

pub(super) use clients::{Client, Clients, MOST_WATCHERS};
pub use clients::{OUTBOX, RoomEvent};
pub(super) use connection::{Upgrade, accept};
pub use registry::{RoomLimits, Rooms};
pub use room::Room;
pub(super) use routes::routes;
