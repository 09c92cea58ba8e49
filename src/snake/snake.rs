//! The snake: a queue of nodes that gains one at the head and loses one at the tail.

use std::collections::VecDeque;

use super::{Cell, CellSet, Direction};

/// One part of the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Snake {
    pub(super) fn new(nodes: &[Node], max_length: Option<u16>) -> Self {
        Self {
            nodes: nodes.iter().copied().collect(),
            cells: CellSet::of(nodes.iter().map(|node| node.cell)),
            max_length: max_length.map_or(usize::MAX, usize::from),
        }
    }

    // excerpt: advance
    /// Moves the head to `head`. Returns the cell that the tail left, unless the snake grew.
    pub(super) fn advance(&mut self, head: Node, fed: bool) -> Option<Cell> {
        let grows = fed && self.length() < self.max_length;
        // The tail goes first, because the head may be entering its cell.
        let tail = if grows { None } else { self.nodes.pop_back() };
        if let Some(tail) = tail {
            self.cells.remove(tail.cell);
        }
        self.nodes.push_front(head);
        self.cells.insert(head.cell);
        tail.map(|tail| tail.cell)
    }

    // excerpt: blocks
    /// Whether a head that enters `cell` bites the body. The tail leaves in time.
    pub(super) fn blocks(&self, cell: Cell) -> bool {
        self.cells.contains(cell) && cell != self.tail().cell
    }

    /// The way that the snake is going. A head alone has no neck, so it may go any way.
    pub fn heading(&self) -> Option<Direction> {
        (self.length() > 1).then(|| self.head().entered)
    }

    /// Whether `direction` leads back into the neck.
    pub fn is_reverse(&self, direction: Direction) -> bool {
        self.heading() == Some(direction.opposite())
    }

    /// The first node.
    pub fn head(&self) -> Node {
        self.nodes[0]
    }

    /// The last node.
    pub fn tail(&self) -> Node {
        self.nodes[self.length() - 1]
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
    pub fn nodes(&self) -> impl Iterator<Item = Node> + '_ {
        self.nodes.iter().copied()
    }

    /// The cells that the snake covers.
    pub fn cells(&self) -> &CellSet {
        &self.cells
    }
}
