//! The rules of Snake. Start with [`GameBox`], which holds a [`Food`] and a [`Snake`].

mod food;
mod game_box;
#[expect(clippy::module_inception, reason = "the game and its hero share a name")]
mod snake;

mod autopilot;
mod bad_value;
mod board;
mod cell_set;
mod code;
mod edges;
mod event;
mod food_list;
mod grid;
mod level;
mod modes;
mod move_log;
pub(crate) mod parts;
mod picture;
mod setup;
#[doc(hidden)]
pub mod sketch;
mod speed;
mod turns;

#[doc(hidden)]
pub use autopilot::{BuiltIn, Hunger, Planner};
pub use autopilot::{Greedy, Pilot, Safe, Swift, fly};
pub use bad_value::BadValue;
pub use board::Board;
pub use cell_set::CellSet;
pub use edges::Edges;
pub use event::{Ending, Event};
pub use food::Food;
pub use game_box::GameBox;
pub use grid::{Cell, Direction, Size};
pub use level::{Level, LevelError, Place, Problem};
#[doc(hidden)]
pub use level::{Mark, Sheet, known_mark, upgrade};
pub use modes::*;
pub use move_log::{MovesError, read_moves, write_moves};
pub use setup::Setup;
pub use snake::{Node, Snake};
pub use speed::Speed;
#[doc(hidden)]
pub use turns::Turns;
