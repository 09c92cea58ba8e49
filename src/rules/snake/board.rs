//! The ground: the size, the walls and the edges. In classic Snake none of it changes.

use super::{Cell, CellSet, Direction, Edges, Size};

/// The ground that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    edges: Edges,
    walls: CellSet,
    poison: Option<Cell>,
    reachable: CellSet,
}

impl Board {
    // excerpt: flood
    pub(super) fn new(size: Size, edges: Edges, walls: CellSet, start: Cell) -> Self {
        let mut board = Self { size, edges, walls, poison: None, reachable: CellSet::default() };
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if !board.reachable.contains(cell) {
                board.reachable.insert(cell);
                frontier.extend(Direction::ALL.iter().filter_map(|&way| board.next(cell, way)));
            }
        }
        board
    }

    /// The cell one step on, or `None` if a wall, a closed edge or poison is in the way.
    #[inline]
    pub fn next(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let cell = self.beside(from, direction)?;
        (!self.walls.contains(cell) && self.poison != Some(cell)).then_some(cell)
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What happens at the border.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The wall cells.
    pub fn walls(&self) -> &CellSet {
        &self.walls
    }

    /// Where the poison fruit lies, in that mode.
    pub fn poison(&self) -> Option<Cell> {
        self.poison
    }

    /// The cells that walls do not seal off from the snake, less the poison's.
    pub fn reachable(&self) -> &CellSet {
        &self.reachable
    }
}

/// For the modes.
impl Board {
    /// The cell one step on, whatever is there.
    #[inline]
    pub(crate) fn beside(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.edges.next(self.size, from, direction)
    }

    /// The same ground, with no way over the edges.
    pub(super) fn walled(&self) -> Self {
        Self { edges: Edges::Wall, ..self.clone() }
    }

    pub(super) fn has_poison_beside(&self, cell: Cell, direction: Direction) -> bool {
        self.poison.is_some() && self.beside(cell, direction) == self.poison
    }

    /// The steps from one cell to another, if nothing were in the way.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> u8 {
        let along = |gap: u8, side: u8| match self.edges {
            Edges::Wall => gap,
            Edges::Wrap => gap.min(side - gap),
        };
        along(from.column.abs_diff(to.column), self.size.width())
            + along(from.row.abs_diff(to.row), self.size.height())
    }

    /// Adds a wall, which must seal nothing off.
    pub(crate) fn build(&mut self, cell: Cell) {
        self.walls.insert(cell);
        self.reachable.remove(cell);
    }

    /// Takes the poison away, and lays it where it seals nothing off.
    pub(super) fn move_poison(&mut self, to: Option<Cell>) {
        if let Some(cell) = self.poison {
            self.reachable.insert(cell);
        }
        if let Some(cell) = to {
            self.reachable.remove(cell);
        }
        self.poison = to;
    }
}
