//! Food comes in pairs, opposite each other about the centre, so no deal favours a side.

use super::side::opposite;
use crate::rules::engine::Random;
use crate::rules::snake::{Cell, CellSet, Size};

/// Adds a pair, if fewer than two foods are left and two opposite cells are free.
pub(super) fn deal_pair(
    food: &mut CellSet,
    size: Size,
    random: &mut Random,
    is_free: impl Fn(Cell) -> bool,
) {
    if food.len() >= 2 {
        return;
    }
    let takes_food = |cell: Cell| is_free(cell) && !food.contains(cell);
    // Each pair has one cell in the first half of the board.
    let first_half = size.cells().take(size.area() / 2);
    let pairs: Vec<_> =
        first_half.filter(|&cell| takes_food(cell) && takes_food(opposite(cell, size))).collect();
    if !pairs.is_empty() {
        let cell = pairs[random.below(pairs.len() as u32) as usize];
        food.insert(cell);
        food.insert(opposite(cell, size));
    }
}
