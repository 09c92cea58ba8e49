//! The rules of Snake. Start with [`GameBox`], which holds a [`Food`] and a [`Snake`].

mod autopilot;
mod board;
mod cell_set;
mod food;
mod game_box;
mod grid;
mod level;
mod modes;
mod move_log;
mod report;
mod setup;
#[doc(hidden)]
pub mod sketch;
#[expect(clippy::module_inception, reason = "the game and its hero share a name")]
mod snake;
mod speed;
mod turns;

pub use autopilot::{Greedy, Pilot, Safe, fly};
pub use board::Board;
pub use cell_set::CellSet;
pub use food::Food;
pub use game_box::GameBox;
pub use grid::{Cell, Direction, Size};
pub use level::{Level, LevelError, Place, Problem};
#[doc(hidden)]
pub use level::{Mark, Sheet, decode, text_of};
pub use modes::{BadValue, Edges, Foods, Modes, OnBlock, Pace};
pub use move_log::{MovesError, read_moves, write_moves};
pub use report::{Ending, Event};
pub use setup::Setup;
pub use snake::{Node, Snake};
pub use speed::Speed;
#[doc(hidden)]
pub use turns::Turns;
