//! The line down the middle of the snake: straight through some cells, a quarter circle through others.
//!
//! Lengths are in cells. A *depth* is a distance back along the line from where it enters the head's
//! cell, so the node at index 3 lies between the depths 2 and 3. The head is stiff, and sticks out
//! ahead of depth 0. That way it can swing round a bend that was not known a tick ago.

use std::f64::consts::FRAC_PI_2;

// The browser's own, so that the page need not download any.
use js_sys::Math::{cos, sin};

use crate::browser::canvas::Point;
use crate::rules::snake::{Board, Cell, Direction, Edges, Snake};

/// A place on the line, and the way that the snake goes there.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub at: Point,
    /// One cell long, unless what stands there is to be drawn smaller.
    pub facing: Point,
}

impl Spot {
    /// The point that far ahead, and that far to the right.
    pub fn offset(self, ahead: f64, right: f64) -> Point {
        let (x, y) = self.facing;
        (self.at.0 + x * ahead - y * right, self.at.1 + y * ahead + x * right)
    }

    /// The same place, turned to the right by `angle` radians.
    pub fn turned(self, angle: f64) -> Self {
        Self { facing: Self { at: (0.0, 0.0), ..self }.offset(cos(angle), sin(angle)), ..self }
    }

    /// The same place, for something of this size. A size below 0 also turns it round.
    pub fn scaled(self, size: f64) -> Self {
        Self { facing: (self.facing.0 * size, self.facing.1 * size), ..self }
    }

    /// How far ahead a point is, and how far to the right.
    pub fn sees(self, point: Point) -> Point {
        let ((x, y), across, down) = (self.facing, point.0 - self.at.0, point.1 - self.at.1);
        (across * x + down * y, down * x - across * y)
    }
}

fn vector(direction: Direction) -> Point {
    let (across, down) = direction.offset();
    (across.into(), down.into())
}

/// 1 for a turn to the right, −1 for one to the left, and otherwise 0.
pub fn side(from: Direction, to: Direction) -> f64 {
    [0.0, 1.0, 0.0, -1.0][(to as usize + 4 - from as usize) % 4]
}

/// Whether two points of the line lie at opposite edges of the board.
pub fn is_apart(one: Point, other: Point) -> bool {
    (one.0 - other.0).abs() + (one.1 - other.1).abs() > 2.0
}

#[derive(Clone, Copy)]
pub struct Spine<'game> {
    pub snake: &'game Snake,
    pub board: &'game Board,
    /// The way that the snake came into the cell that its tail has just left.
    pub trail: Direction,
}

impl Spine<'_> {
    pub fn at(self, depth: f64) -> Spot {
        let index = depth.ceil().max(0.0);
        self.within(index as usize, index - depth)
    }

    /// The side to which the snake turns within a node's cell.
    pub fn bend(self, index: usize) -> f64 {
        side(self.entered(index), self.entered(index.saturating_sub(1)))
    }

    fn entered(self, index: usize) -> Direction {
        if index < self.snake.length() { self.snake.node(index).entered } else { self.trail }
    }

    /// The spot in a node's cell, from 0 where the snake comes in to 1 where it goes out.
    /// The index after the tail's is the cell that the tail has just left.
    pub fn within(self, index: usize, share: f64) -> Spot {
        let (entered, out) = (self.entered(index), self.entered(index.saturating_sub(1)));
        let centre = match index < self.snake.length() {
            true => self.centre(index, (0.0, 0.0)),
            false => self.centre(index - 1, vector(out.opposite())),
        };
        let side = side(entered, out);
        if side == 0.0 {
            let middle = Spot { at: centre, facing: vector(out) };
            return Spot { at: middle.offset(share - 0.5, 0.0), ..middle };
        }
        let corner = Spot { at: centre, facing: vector(entered) }.offset(-0.5, side / 2.0);
        let swung = Spot { at: corner, facing: vector(entered) }.turned(side * share * FRAC_PI_2);
        Spot { at: swung.offset(0.0, -side / 2.0), ..swung }
    }

    /// The middle of a node's cell, or of the cell that is `shift` from it.
    fn centre(self, index: usize, shift: Point) -> Point {
        let (cell, (width, height)) = (self.snake.node(index).cell, self.size());
        let (x, y) = (f64::from(cell.column) + 0.5 + shift.0, f64::from(cell.row) + 0.5 + shift.1);
        let round = |place: f64, side: f64| place - (place / side).floor() * side;
        if self.wraps() { (round(x, width), round(y, height)) } else { (x, y) }
    }

    /// Whether the snake came to this node through a portal, from the node after it.
    pub fn has_gate(self, index: usize) -> bool {
        index + 1 < self.snake.length() && {
            let (node, after) = (self.snake.node(index), self.snake.node(index + 1));
            self.board.beside(after.cell, node.entered) != Some(node.cell)
        }
    }

    /// The spot at a depth. Beside an edge that the snake crosses, it comes again beyond the far edge.
    pub fn copies(self, depth: f64) -> Vec<Spot> {
        let (spot, index) = (self.at(depth), depth.ceil().max(0.0) as usize);
        let mut copies = vec![spot];
        let ahead = index
            .checked_sub(1)
            .filter(|&ahead| !self.has_gate(ahead))
            .map(|ahead| self.within(ahead, 0.0).at);
        let behind = (index < self.snake.length() && !self.has_gate(index))
            .then(|| self.within(index + 1, 1.0).at);
        for (other, share) in [(ahead, 1.0), (behind, 0.0)] {
            let own = self.within(index, share).at;
            if let Some((x, y)) = other.filter(|&other| is_apart(own, other)) {
                copies.push(Spot { at: (spot.at.0 + x - own.0, spot.at.1 + y - own.1), ..spot });
            }
        }
        copies
    }

    /// The middle of a cell as seen from a point: across an edge, where that is nearer.
    pub fn towards(self, cell: Cell, from: Point) -> Point {
        let nearest = |place: u8, from: f64, side: f64| {
            let place = f64::from(place) + 0.5;
            if self.wraps() { place - ((place - from) / side + 0.5).floor() * side } else { place }
        };
        (nearest(cell.column, from.0, self.size().0), nearest(cell.row, from.1, self.size().1))
    }

    fn size(self) -> Point {
        (self.board.size().width().into(), self.board.size().height().into())
    }

    fn wraps(self) -> bool {
        self.board.edges() == Edges::Wrap
    }
}
