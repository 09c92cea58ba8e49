//! The border of the board.

use super::{Cell, Direction, Size};

/// What lies beyond the border?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// A wall.
    #[default]
    Wall,
    /// The other side of the board.
    Wrap,
}

impl Edges {
    #[inline]
    pub(super) fn next(self, size: Size, from: Cell, direction: Direction) -> Option<Cell> {
        let along = |place: u8, step: i8, side: u8| match place.wrapping_add_signed(step) {
            place if place < side => Some(place),
            _ if self == Self::Wall => None,
            _ => Some(if step > 0 { 0 } else { side - 1 }),
        };
        let (right, down) = direction.offset();
        let column = along(from.column, right, size.width())?;
        Some(Cell::new(column, along(from.row, down, size.height())?))
    }
}
