//! The rules of Don't Tap the White Tile. A tick is one millisecond.

mod code;
mod event;
mod game;
mod mode;
mod row;
mod setup;

pub use event::{Ending, Event};
pub use game::{Move, Tiles};
pub use mode::Mode;
pub use row::{COLUMNS, ROW, Row};
pub use setup::Setup;
