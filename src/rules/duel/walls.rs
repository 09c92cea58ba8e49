//! The walls close in, a ring at a time, so that no round drags on.

use super::side::opposite;
use crate::rules::snake::{Board, Cell, CellSet, Size};

/// The tick after which the outermost ring is wall, and the ticks from one ring to the next.
const FIRST: u32 = 160;
const INTERVAL: u32 = 30;
/// For how many ticks a ring is marked before it closes.
const NOTICE: u32 = 20;

/// A ring that is about to become wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Warning {
    /// How many cells in from the edge it lies.
    pub ring: u32,
    /// How many more moves may enter it.
    pub moves_left: u32,
}

/// The last tick in which a head may enter this cell.
pub(super) fn last_open(cell: Cell, size: Size) -> u32 {
    let far = opposite(cell, size);
    let ring = cell.column.min(cell.row).min(far.column).min(far.row);
    FIRST + INTERVAL * u32::from(ring)
}

/// Whether this cell is neither wall nor marked, after `ticks` ticks.
pub(super) fn is_far_off(cell: Cell, size: Size, ticks: u32) -> bool {
    ticks + NOTICE < last_open(cell, size)
}

pub(super) fn warning(size: Size, ticks: u32) -> Option<Warning> {
    let ring = (ticks + NOTICE).checked_sub(FIRST)? / INTERVAL;
    let moves_left = (FIRST + INTERVAL * ring).saturating_sub(ticks);
    let is_on_board = 2 * ring < size.width().min(size.height()).into();
    (moves_left > 0 && is_on_board).then_some(Warning { ring, moves_left })
}

/// Closes the ring whose time has come, over any food on it. A body on it slides out unharmed.
pub(super) fn close(board: &mut Board, food: &mut CellSet, ticks: u32) {
    if ticks < FIRST || !(ticks - FIRST).is_multiple_of(INTERVAL) {
        return;
    }
    let size = board.size();
    for cell in size.cells().filter(|&cell| last_open(cell, size) == ticks) {
        board.build(cell);
        food.remove(cell);
    }
}
