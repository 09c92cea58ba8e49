//! Where a brick or a poison fruit may appear, without being unfair.

use super::mode::Tick;
use crate::rules::snake::{Board, Cell, CellSet, Direction};

/// The player always has more than this many steps to see it coming.
const WARNING: u8 = 3;

/// The first fair cell from a random one on, in reading order, round to the top.
pub(super) fn fair_place(tick: &mut Tick) -> Option<Cell> {
    let free = tick.free();
    // The last free cell is left for food.
    if free.len() < 2 {
        return None;
    }
    let far = free.without(&within_warning(tick));
    if far.is_empty() {
        return None;
    }
    let first = tick.twists.random.below(far.len());
    let mut onward = (0..far.len()).filter_map(|step| far.nth((first + step) % far.len()));
    onward.find(|&cell| can_be_spared(tick.board, cell))
}

/// The cells that the head could soon be on, by portals too, if nothing were in its way.
fn within_warning(tick: &Tick) -> CellSet {
    let mut near = CellSet::default();
    near.insert(tick.snake.head().cell);
    for _ in 0..WARNING {
        for from in near.clone().iter() {
            for cell in Direction::ALL.iter().filter_map(|&way| tick.board.beside(from, way)) {
                near.insert(cell);
                near.insert(tick.twists.twin(cell).unwrap_or(cell));
            }
        }
    }
    near
}

/// Whether blocking `cell` would seal nothing off, and make no dead end.
///
/// Only the eight cells round it are looked at. If its open sides can reach each other by those,
/// then any path that went through it can go round it.
fn can_be_spared(board: &Board, cell: Cell) -> bool {
    let exits = |cell| Direction::ALL.iter().filter_map(|&way| board.next(cell, way)).count();
    let (mut sides, mut corners) = (0, 0);
    for way in Direction::ALL {
        // The poison's cell will be free again, and must not then be a dead end.
        if board.has_poison_beside(cell, way) {
            return false;
        }
        let Some(side) = board.next(cell, way) else { continue };
        if exits(side) < 3 {
            return false;
        }
        sides += 1;
        let right = Direction::ALL[(way as usize + 1) % 4];
        if board.next(side, right).is_some() && board.next(cell, right).is_some() {
            corners += 1;
        }
    }
    sides - corners <= 1
}
