//! The page's parts. Read `game_box.rs`, `food.rs` and `snake.rs` first: they draw the
//! game, and everything else here wraps them from outside.

mod cells;
mod food;
mod game_box;
mod snake;

use cells::{Cells, Marks};
use food::Food;
use game_box::GameBox;
pub use game_box::Scene;
use snake::Snake;

// The in-browser tests mount these.
pub mod options;
pub mod play;
pub mod round;
pub mod settings;
pub mod snake_game;
pub mod tiles_game;

pub(crate) mod autopilot;
pub(crate) mod best;
pub(crate) mod copy;
pub(crate) mod daily;
pub(crate) mod dialog;
pub(crate) mod editor;
pub(crate) mod embed_code;
pub(crate) mod fetched;
pub(crate) mod ghost;
pub(crate) mod history;
pub(crate) mod icon;
pub(crate) mod lab;
pub(crate) mod levels;
pub(crate) mod notice;
pub(crate) mod open_file;
pub(crate) mod progress;
pub(crate) mod saved_game;
pub(crate) mod settings_form;
pub(crate) mod share;
pub(crate) mod text;
pub(crate) mod thumbnail;
pub(crate) mod tiles_options;
pub(crate) mod viewer;
pub(crate) mod xray;

mod commentary;
mod frame;
mod pad;
mod snake_scene;
mod sprites;
mod tiles_scene;
mod watchable;
