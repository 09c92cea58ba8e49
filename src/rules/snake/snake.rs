//! The snake: a queue of nodes that gains one at the head and loses one at the tail.

use std::collections::VecDeque;

use super::{Board, Cell, CellSet, Direction, Ending};

/// One part of the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))] // Four bytes are copied in one go, and three are not.
pub struct Node {
    /// Where it is.
    pub cell: Cell,
    /// The way that the head was moving when it came here.
    pub entered: Direction,
}

/// The snake's body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first, and never empty.
    nodes: VecDeque<Node>,
    /// The same cells again, so that "is this cell mine?" needs no walk along the body.
    cells: CellSet,
    max_length: usize,
}

/// Moving. `inline` asks the compiler to copy a function into its callers, which is quicker.
impl Snake {
    pub(super) fn new(nodes: &[Node], max_length: usize) -> Self {
        let mut snake = Self { nodes: VecDeque::new(), cells: CellSet::default(), max_length };
        for &node in nodes {
            snake.nodes.push_back(node);
            snake.cells.insert(node.cell);
        }
        snake
    }

    // excerpt: advance
    /// Moves the head to `head`. Returns the cell that the tail left, unless the snake grew.
    #[inline]
    pub(crate) fn advance(&mut self, head: Node, fed: bool) -> Option<Cell> {
        let grows = fed && self.length() < self.max_length;
        let mut vacated = None;
        // The tail goes first, because the head may be entering its cell.
        if !grows {
            let tail = self.tail();
            self.nodes.pop_back();
            self.cells.remove(tail.cell);
            vacated = Some(tail.cell);
        }
        self.nodes.push_front(head);
        self.cells.insert(head.cell);
        vacated
    }

    /// The way that it will go. A move back into the neck counts as straight on.
    #[inline]
    pub(super) fn steer(&self, wanted: Direction) -> Direction {
        if self.is_reverse(wanted) { self.head().entered } else { wanted }
    }

    // excerpt: look
    /// The cell that the head would enter, or the crash that it would have.
    #[inline]
    pub(super) fn look(&self, board: &Board, direction: Direction) -> Result<Cell, Ending> {
        let Some(cell) = board.next(self.head().cell, direction) else {
            return Err(Ending::Wall(direction));
        };
        if self.blocks(cell) { Err(Ending::Tail(direction)) } else { Ok(cell) }
    }

    // excerpt: blocks
    /// Whether a head that enters `cell` bites the body. The tail leaves in time.
    #[inline]
    pub(super) fn blocks(&self, cell: Cell) -> bool {
        self.cells.contains(cell) && cell != self.tail().cell
    }

    /// Whether it can turn this way, and live.
    pub(super) fn can_go(&self, board: &Board, direction: Direction) -> bool {
        !self.is_reverse(direction) && self.look(board, direction).is_ok()
    }

    /// Whether it can go any way at all.
    pub(super) fn can_move(&self, board: &Board) -> bool {
        Direction::ALL.into_iter().any(|direction| self.can_go(board, direction))
    }
}

/// Looking at it.
impl Snake {
    /// The way that the snake is going. A head alone has no neck, so it may go any way.
    #[inline]
    pub fn heading(&self) -> Option<Direction> {
        if self.length() > 1 { Some(self.head().entered) } else { None }
    }

    /// Whether `direction` leads back into the neck.
    #[inline]
    pub fn is_reverse(&self, direction: Direction) -> bool {
        self.heading() == Some(direction.opposite())
    }

    /// The node at `index`, which is below the length. The head is at 0.
    #[inline]
    pub(crate) fn node(&self, index: usize) -> Node {
        self.nodes[index]
    }

    /// The first node.
    #[inline]
    pub fn head(&self) -> Node {
        self.node(0)
    }

    /// The last node.
    #[inline]
    pub fn tail(&self) -> Node {
        self.node(self.length() - 1)
    }

    /// The number of nodes.
    pub fn length(&self) -> usize {
        self.nodes.len()
    }

    /// The length at which it stops growing.
    #[doc(hidden)]
    pub fn max_length(&self) -> usize {
        self.max_length
    }

    /// The nodes from head to tail.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.nodes.iter().copied()
    }

    /// The cells that the snake covers.
    pub fn cells(&self) -> &CellSet {
        &self.cells
    }
}

/// For the modes.
impl Snake {
    /// Lifts the head to another cell, and leaves the body where it is.
    pub(super) fn move_head(&mut self, cell: Cell) {
        self.cells.remove(self.head().cell);
        self.cells.insert(cell);
        self.nodes[0].cell = cell;
    }

    /// The snake that came over the same cells from the other end.
    pub(crate) fn reversed(&self) -> Self {
        let mut nodes = Vec::new();
        for index in (0..self.length()).rev() {
            let left_by = self.node(index.saturating_sub(1)).entered;
            nodes.push(Node { cell: self.node(index).cell, entered: left_by.opposite() });
        }
        Self::new(&nodes, self.max_length)
    }
}
