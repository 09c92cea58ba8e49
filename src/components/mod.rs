//! The core components. Read `game_box.rs`, `food.rs` and `snake.rs`, and then `cells.rs` and
//! `scene.rs`. The folders hold what every game shares.

pub(crate) mod cells;
mod food;
mod game_box;
mod scene;
pub(crate) mod snake;

pub use cells::OnWake;
pub use food::Food;
pub use game_box::GameBox;
pub use scene::{Scene, Signals};
pub use snake::Snake;

pub mod round;
pub mod settings;
pub mod ui;
