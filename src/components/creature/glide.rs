//! How a part of the snake got to where it is. The styles play that move while the tick lasts.

use crate::rules::snake::Direction;

/// The move of the head, or of the tail's tip. Both are stiff: they slide, or swing round a bend.
#[derive(Clone, Copy, PartialEq)]
pub struct Glide {
    /// Whether it went point first, as a head does.
    pub leads: bool,
    /// The way that it pointed before the move.
    pub pointed: Direction,
    pub crossing: Option<Crossing>,
    /// Whether it is the first tail of a snake that was only a head.
    pub is_new: bool,
}

/// A move over an edge or through a portal, which shows in two places.
#[derive(Clone, Copy, PartialEq)]
pub struct Crossing {
    /// The columns and rows from where the move ends to where it would have ended without that.
    pub shift: (i8, i8),
    pub is_gate: bool,
}

/// The stretch of body that follows the head into a cell, or leaves one before the tail's tip.
#[derive(Clone, Copy, PartialEq)]
pub struct Tube {
    pub fills: bool,
    /// The side by which it comes or goes.
    pub opening: Direction,
    /// The other side that it joins.
    pub other: Direction,
}

/// 1 for a quarter turn clockwise, −1 for one anticlockwise, and otherwise 0.
pub fn quarter_turn(from: Direction, to: Direction) -> i8 {
    [0, 1, 0, -1][(to as usize + 4 - from as usize) % 4]
}

/// Clockwise from the right.
pub fn degrees(way: Direction) -> u16 {
    way as u16 * 90
}
