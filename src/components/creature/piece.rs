//! What one cell shows of the snake.

use super::glide::{Glide, Tube};
use crate::rules::snake::{Board, Direction, Snake};

#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    /// Where it joins the piece nearer the head. The head has no such joint.
    pub front: Option<Joint>,
    /// Where it joins the piece nearer the tail.
    pub back: Option<Joint>,
    /// The way that the snake came in.
    pub entered: Direction,
    /// How much a meal swells it, from 0 to 3.
    pub bulge: u8,
    /// How the head or the tail's tip moved in the last step.
    pub glide: Option<Glide>,
    /// How the body moved in or out of this cell in the last step.
    pub tube: Option<Tube>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Joint {
    pub side: Direction,
    /// Whether the next piece is elsewhere on the board, and not beyond this side.
    pub is_gate: bool,
}

impl Piece {
    /// The piece for the node at `index`, when nothing moves.
    pub fn at_rest(snake: &Snake, index: usize, board: &Board) -> Self {
        let node = snake.node(index);
        let joint = |side, next: usize| {
            let is_gate = board.beside(node.cell, side) != Some(snake.node(next).cell);
            Some(Joint { side, is_gate })
        };
        let (mut front, mut back) = (None, None);
        if index > 0 {
            front = joint(snake.node(index - 1).entered, index - 1);
        }
        if index + 1 < snake.length() {
            back = joint(node.entered.opposite(), index + 1);
        }
        Self { front, back, entered: node.entered, bulge: 0, glide: None, tube: None }
    }

    pub fn is_head(self) -> bool {
        self.front.is_none()
    }

    pub fn is_tail(self) -> bool {
        self.back.is_none()
    }

    /// Its shape, and `head` or `tail` at an end.
    pub fn classes(self) -> String {
        let head = if self.is_head() { " head" } else { "" };
        let tail = if self.is_tail() { " tail" } else { "" };
        self.shape() + head + tail
    }

    // excerpt: shape
    /// The classes that shape the body, each after a space, such as ` middle joins-left joins-up`.
    pub fn shape(self) -> String {
        let mut classes = String::new();
        if self.front.is_some() && self.back.is_some() {
            classes += " middle";
        }
        for side in Direction::ALL {
            if self.joints().any(|joint| joint.side == side) {
                classes += &format!(" joins-{}", side.name());
            }
        }
        if self.bulge > 0 {
            classes += &format!(" bulge-{}", self.bulge);
        }
        if self.tube.is_some() {
            classes += " gliding";
        }
        classes
    }

    pub(super) fn joints(self) -> impl Iterator<Item = Joint> {
        self.front.into_iter().chain(self.back)
    }

    /// The way that an end of the snake points: away from the body.
    pub(super) fn outwards(self) -> Direction {
        self.joints().next().map_or(self.entered, |joint| joint.side.opposite())
    }
}
