//! The bundle of an embedded Tiles.

mod exports;

use gamebox::pages::embed::TILES as GAME;

fn main() {}
