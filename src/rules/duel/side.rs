//! The two sides of a duel, and where each begins.

use std::ops::{Index, IndexMut};

use crate::rules::snake::parts::snake_on;
use crate::rules::snake::{Cell, Direction, Node, Size, Snake};

/// One of the two snakes. It indexes any pair, such as a tick's two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    any(feature = "cli-lite", feature = "web"),
    derive(serde::Serialize, serde::Deserialize)
)]
pub enum Side {
    /// It begins at the left.
    One,
    /// It begins at the right.
    Two,
}

impl Side {
    /// In the order of a pair.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// Its opponent.
    pub fn other(self) -> Self {
        [Self::Two, Self::One][self]
    }

    /// Its snake before the first tick.
    pub(super) fn start(self, size: Size) -> Snake {
        let nodes = [2, 1, 0].map(|column| {
            let cell = Cell::new(column, size.height() / 2 - 1);
            match self {
                Self::One => Node { cell, entered: Direction::Right },
                Self::Two => Node { cell: opposite(cell, size), entered: Direction::Left },
            }
        });
        snake_on(&nodes)
    }
}

/// Where a cell goes when the board is turned half a circle.
pub(super) fn opposite(cell: Cell, size: Size) -> Cell {
    Cell::new(size.width() - 1 - cell.column, size.height() - 1 - cell.row)
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
