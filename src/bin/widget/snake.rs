//! The bundle of an embedded Snake.

mod exports;

use gamebox::pages::embed::SNAKE as GAME;

fn main() {}
