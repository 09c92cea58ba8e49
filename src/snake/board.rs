//! What never changes in a game: the size, the walls and the edges.

use super::{Cell, CellSet, Direction, Edges, Size};

/// The ground that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    edges: Edges,
    walls: CellSet,
    reachable: CellSet,
}

impl Board {
    // excerpt: flood
    pub(super) fn new(size: Size, edges: Edges, walls: CellSet, start: Cell) -> Self {
        let mut board = Self { size, edges, walls, reachable: CellSet::default() };
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if !board.reachable.contains(cell) {
                board.reachable.insert(cell);
                frontier.extend(Direction::ALL.iter().filter_map(|&way| board.next(cell, way)));
            }
        }
        board
    }

    /// The cell one step on, or `None` if a wall or a closed edge is in the way.
    pub fn next(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let cell = self.edges.next(self.size, from, direction)?;
        (!self.walls.contains(cell)).then_some(cell)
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

    /// The cells that walls do not seal off from the snake.
    pub fn reachable(&self) -> &CellSet {
        &self.reachable
    }
}
