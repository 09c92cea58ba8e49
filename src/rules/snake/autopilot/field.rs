//! Ground that is one empty rectangle, where a pilot can be sure of filling it.

use crate::rules::snake::{Cell, GameBox};

#[derive(Clone, Copy, Debug)]
pub(super) struct Field {
    /// The top left cell.
    corner: Cell,
    pub width: u8,
    pub height: u8,
}

impl Field {
    /// `None` if the ground has another shape, or if a mode may rearrange it.
    pub fn of(game: &GameBox) -> Option<Self> {
        let ground = game.board().reachable();
        let (corner, far) = (ground.iter().next()?, ground.iter().last()?);
        let (width, height) =
            (far.column.checked_sub(corner.column)? + 1, far.row - corner.row + 1);
        let is_inside = |cell: Cell| (corner.column..=far.column).contains(&cell.column);
        let is_whole =
            ground.iter().all(is_inside) && ground.len() == u32::from(width) * u32::from(height);
        let suits = is_whole && width > 1 && height > 1 && !game.modes().rearranges();
        suits.then_some(Self { corner, width, height })
    }

    /// The board's cell at a column and row of the field.
    pub fn cell(self, column: u8, row: u8) -> Cell {
        Cell::new(self.corner.column + column, self.corner.row + row)
    }

    /// Whether both sides are odd, so that no cycle passes through every cell.
    pub fn is_odd(self) -> bool {
        self.width % 2 == 1 && self.height % 2 == 1
    }
}
