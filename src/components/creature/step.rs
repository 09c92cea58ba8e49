//! The pieces that one step changes. They are all near the two ends, however long the snake is.

use super::glide::{Crossing, Glide, Tube};
use super::piece::Piece;
use crate::components::cells::CellSignals;
use crate::rules::snake::{Board, Cell, Direction, Event, Node, Snake};

/// A meal swells the body for this many steps, and less and less.
pub const DIGESTION: usize = 15;
const FULL_BULGE: usize = 3;

pub struct Step<'game> {
    /// As it is after the step.
    snake: &'game Snake,
    board: &'game Board,
    /// The cell that the tail left, unless the snake grew.
    vacated: Option<Cell>,
    has_eaten: bool,
}

impl<'game> Step<'game> {
    /// `None` if the snake did not move.
    pub fn new(event: Event, snake: &'game Snake, board: &'game Board) -> Option<Self> {
        let (vacated, has_eaten) = match event {
            Event::Moved { left, .. } => (left, false),
            Event::Ate { left, .. } => (left, true),
            Event::Blocked | Event::Crashed | Event::Nothing => return None,
        };
        Some(Self { snake, board, vacated, has_eaten })
    }

    pub fn write_to(&self, pieces: CellSignals<Option<Piece>>) {
        // What the cells held before tells how the head pointed, and where the meals are.
        let old_head =
            if self.snake.length() > 1 { Some(self.snake.node(1).cell) } else { self.vacated };
        let pointed = old_head.and_then(|cell| pieces.get_untracked(cell)).map(Piece::outwards);
        if let Some(cell) = self.vacated {
            pieces.set(cell, None);
        }
        for index in self.near_the_ends() {
            let cell = self.snake.node(index).cell;
            let mut piece = Piece::at_rest(self.snake, index, self.board);
            let before = pieces.get_untracked(cell).filter(|_| index > 0);
            // A snake that has turned round no longer knows how it came to its tail, but the cell does.
            piece.entered = before.map_or(piece.entered, |before| before.entered);
            piece.bulge = self.bulge(index, before);
            if let (0, Some(from), Some(pointed)) = (index, old_head, pointed) {
                piece.glide = Some(self.glide(from, self.snake.head(), true, pointed));
            } else {
                self.set_body_going(&mut piece, index);
            }
            pieces.set(cell, Some(piece));
        }
    }

    /// The index of each node that may look different now.
    fn near_the_ends(&self) -> impl Iterator<Item = usize> + use<> {
        let length = self.snake.length();
        let front = length.min(DIGESTION + 1);
        (0..front).chain(front.max(length.saturating_sub(FULL_BULGE + 1))..length)
    }

    /// A bulge stays in the cell of its meal, and is gone by the time that the tail gets there.
    fn bulge(&self, index: usize, before: Option<Piece>) -> u8 {
        let size = match before {
            Some(piece) => piece.bulge.into(),
            None if self.has_eaten => FULL_BULGE,
            None => 0,
        };
        let undigested = DIGESTION.saturating_sub(index).div_ceil(DIGESTION / FULL_BULGE);
        size.min(undigested).min(self.snake.length() - 1 - index) as u8
    }

    /// The neck fills its cell, and the tail empties its own.
    fn set_body_going(&self, piece: &mut Piece, index: usize) {
        let (Some(front), behind) = (piece.front, piece.entered.opposite()) else { return };
        if !piece.is_tail() {
            if index == 1 {
                piece.tube = Some(Tube { fills: true, opening: behind, other: front.side });
            }
            return;
        }
        let Some(from) = self.vacated else {
            if index == 1 {
                piece.glide =
                    Some(Glide { leads: false, pointed: behind, crossing: None, is_new: true });
            }
            return;
        };
        let tail = Node { entered: piece.entered, ..self.snake.tail() };
        piece.glide = Some(self.glide(from, tail, false, behind));
        // In a snake of two, the head and the tip touch.
        if index > 1 {
            piece.tube = Some(Tube { fills: false, opening: front.side, other: behind });
        }
    }

    fn glide(&self, from: Cell, to: Node, leads: bool, pointed: Direction) -> Glide {
        let (across, down) = to.entered.offset();
        let shift = (
            from.column as i8 + across - to.cell.column as i8,
            from.row as i8 + down - to.cell.row as i8,
        );
        let is_gate = self.board.beside(from, to.entered) != Some(to.cell);
        let crossing = (shift != (0, 0)).then_some(Crossing { shift, is_gate });
        Glide { leads, pointed, crossing, is_new: false }
    }
}
