//! A group's races. `visit` follows the news. The group's page has `start`, `mosaic` and `results`;
//! a member's has `member`, with their own `game` and the `entry` that hands in its moves.

mod entry;
mod game;
mod member;
mod mosaic;
mod results;
mod start;
mod timer;
mod visit;

pub use member::MembersRace;
pub use mosaic::LiveRace;
pub use results::RaceResults;
pub use start::StartRace;
pub use visit::use_races;
