//! The page's parts. The loose files are the core: read `game_box.rs`, `food.rs` and `snake.rs`,
//! then `cells.rs` and `scene.rs`. Everything in a folder wraps them from outside.

mod cells;
mod food;
mod game_box;
mod scene;
mod snake;

pub use cells::OnWake;
pub use food::Food;
pub use game_box::GameBox;
pub use scene::{Scene, Signals};
pub use snake::Snake;

// Shared by the games.
pub mod round;
pub mod settings;
pub mod ui;

// A folder a game.
pub mod duel_game;
pub mod snake_game;
pub mod tiles_game;

// A folder a feature.
pub mod daily;
pub mod editor;
pub mod embed;
pub mod journey;
pub mod learn;
pub mod replays;
pub mod room;
pub mod saves;
