//! The page's parts. Read `game_box.rs`, `food.rs` and `snake.rs` first: they draw the
//! game, and everything else here wraps them from outside.

mod cells;
mod food;
mod game_box;
mod snake;

pub use cells::{Cells, Marks};
pub use food::Food;
pub use game_box::{GameBox, Scene};
pub use snake::Snake;

pub mod autopilot;
pub mod best;
pub mod copy;
pub mod daily;
pub mod dialog;
pub mod editor;
pub mod embed_code;
pub mod fetched;
pub mod frame;
pub mod ghost;
pub mod history;
pub mod icon;
pub mod lab;
pub mod levels;
pub mod notice;
pub mod options;
pub mod play;
pub mod progress;
pub mod round;
pub mod saved_game;
pub mod settings;
pub mod settings_form;
pub mod share;
pub mod snake_game;
pub mod snake_scene;
pub mod text;
pub mod thumbnail;
pub mod tiles_game;
pub mod tiles_scene;
pub mod viewer;
pub mod xray;

mod commentary;
mod pad;
mod sprites;
mod watchable;
