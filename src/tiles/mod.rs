//! The rules of Don't Tap the White Tile. A tick is one millisecond.

mod game;
mod mode;
mod setup;

pub use game::{COLUMNS, Ending, Event, Move, ROW, Row, Tiles};
pub use mode::Mode;
pub use setup::Setup;
