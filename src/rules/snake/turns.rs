//! The turn queue, which sits between the player's keys and the clock.

use std::collections::VecDeque;

use super::{Direction, Snake};

/// More would let a burst of keys steer the snake long after the player has stopped.
const CAPACITY: usize = 3;

/// Turns that were asked for and not yet made. Each tick makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    waiting: VecDeque<Direction>,
    /// Keeps a snake of length 1 going, which has no heading of its own.
    last: Option<Direction>,
}

impl Turns {
    // excerpt: push
    /// Queues a turn, unless it changes nothing or leads back into the neck.
    pub fn push(&mut self, turn: Direction, snake: &Snake) {
        // What counts is where the snake will be heading by then, not where it heads now.
        let heading = self.waiting.back().copied().or(snake.heading());
        let reverses = snake.length() > 1 && heading == Some(turn.opposite());
        if self.waiting.len() < CAPACITY && heading != Some(turn) && !reverses {
            self.waiting.push_back(turn);
        }
    }

    /// The same, and says whether the turn was queued.
    pub fn offer(&mut self, turn: Direction, snake: &Snake) -> bool {
        let before = self.waiting.len();
        self.push(turn, snake);
        self.waiting.len() > before
    }

    /// The move for the next tick: the oldest turn, or else straight on.
    /// `None` while a snake of length 1 waits for its first direction.
    pub fn peek(&self, snake: &Snake) -> Option<Direction> {
        self.waiting.front().copied().or(snake.heading()).or(self.last)
    }

    /// Takes the move that [`Turns::peek`] shows.
    pub fn pop(&mut self, snake: &Snake) -> Option<Direction> {
        self.last = self.peek(snake);
        self.waiting.pop_front();
        self.last
    }

    /// The way that the snake will face once the waiting turns are made.
    pub fn facing(&self, snake: &Snake) -> Direction {
        self.waiting.back().copied().unwrap_or(snake.head().entered)
    }

    /// The waiting turns, oldest first.
    pub fn waiting(&self) -> impl Iterator<Item = Direction> + '_ {
        self.waiting.iter().copied()
    }
}
