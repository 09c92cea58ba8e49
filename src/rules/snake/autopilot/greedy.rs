//! A pilot that looks one step ahead, and so walls itself in sooner or later.

use super::{Pilot, Planner};
use crate::rules::snake::{Cell, Direction, GameBox};

/// Takes the safe move that ends nearest to a food.
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Planner for Greedy {}

// excerpt: greedy
impl Pilot for Greedy {
    fn steer(&mut self, game: &GameBox) -> Direction {
        let to_food = |cell| game.food().cells().iter().map(|food| distance(cell, food)).min();
        let best = game.safe_moves().min_by_key(|&way| game.look(way).ok().and_then(to_food));
        // With no safe move left, it goes straight on.
        best.unwrap_or(game.snake().head().entered)
    }
}

/// The steps from one cell to another, if nothing were in the way.
fn distance(from: Cell, to: Cell) -> u8 {
    from.column.abs_diff(to.column) + from.row.abs_diff(to.row)
}
