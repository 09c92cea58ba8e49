//! A group's races. `registry` runs a task for each group that has someone connected; `room` knows
//! who that is and what each is told; `race` is one race.

mod race;
mod registry;
mod room;

pub(super) use registry::routes;
pub use room::RaceRoom;
