//! One to three stars for winning a level that has a `par`. The rules know nothing of them.

use crate::rules::engine::{Game, Status};
use crate::rules::snake::GameBox;

pub const MOST: u8 = 3;

/// What a win after this many ticks is worth.
pub fn at(ticks: u32, [fast, fair]: [u32; 2]) -> u8 {
    1 + u8::from(ticks <= fair) + u8::from(ticks <= fast)
}

/// None, unless the game is won.
pub fn earned(game: &GameBox, par: [u32; 2]) -> u8 {
    if game.status() == Status::Won { at(game.ticks(), par) } else { 0 }
}
