//! Snake's parts, for a game that puts them together in another way.

use super::{Board, Cell, CellSet, Edges, Node, Size, Snake};

/// A board with nothing on it, and closed edges.
pub fn open_board(size: Size) -> Board {
    Board::new(size, Edges::Wall, CellSet::default(), Cell::new(0, 0))
}

/// The snake on these nodes, head first.
pub fn snake_on(nodes: &[Node]) -> Snake {
    Snake::new(nodes, usize::MAX)
}
