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
            piece.bulge = self.bulge(index, pieces.get_untracked(cell));
            if let (0, Some(from), Some(pointed)) = (index, old_head, pointed) {
                piece.glide = Some(self.glide(from, self.snake.head(), true, pointed));
            } else {
                self.set_body_going(&mut piece, index);
            }
            pieces.set(cell, Some(piece));
        }
    }

    /// The index of each node that may look different now.
    pub fn near_the_ends(&self) -> impl Iterator<Item = usize> + use<> {
        let length = self.snake.length();
        let front = length.min(DIGESTION + 1);
        (0..front).chain(front.max(length.saturating_sub(FULL_BULGE + 1))..length)
    }

    /// A bulge stays in the cell of its meal, and is gone by the time that the tail gets there.
    fn bulge(&self, index: usize, before: Option<Piece>) -> u8 {
        let size = match index {
            0 if self.has_eaten => FULL_BULGE,
            0 => 0,
            _ => before.map_or(0, |piece| piece.bulge.into()),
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
        // A tail that has come through a portal is simply there.
        let came_from = self.board.beside(self.snake.tail().cell, behind);
        let Some(from) = self.vacated.filter(|&cell| Some(cell) == came_from) else { return };
        piece.glide = Some(self.glide(from, self.snake.tail(), false, behind));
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
        Glide { leads, pointed, crossing: (shift != (0, 0)).then_some(Crossing { shift, is_gate }) }
    }
}
