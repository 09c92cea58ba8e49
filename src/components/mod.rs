//! The core components. Read `game_box.rs`, `food.rs` and `snake.rs`, and then `cells.rs` and
//! `signals.rs`. `creature` has the snake's looks, and the other folders what every game shares.

mod cells;
mod food;
mod game_box;
mod signals;
mod snake;

pub use cells::{CellSignals, ReadCells};
pub use food::Food;
pub use game_box::{GameBox, Ground};
pub use signals::Signals;
pub use snake::Snake;

pub mod creature;
pub mod round;
pub mod settings;
pub mod ui;
