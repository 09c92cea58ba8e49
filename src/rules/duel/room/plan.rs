//! One player's turns that have yet to be played. The server and each page keep the same.

use std::collections::VecDeque;

use super::api::Turn;
use crate::rules::snake::Direction;

/// More than a page ever has under way.
const CAPACITY: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Plan(VecDeque<Turn>);

impl Plan {
    /// A second turn for one tick replaces the first. Returns whether there was space for it.
    pub fn add(&mut self, turn: Turn) -> bool {
        self.0.pop_back_if(|last| last.tick == turn.tick);
        let has_space = self.0.len() < CAPACITY;
        if has_space {
            self.0.push_back(turn);
        }
        has_space
    }

    /// The turn to make in this tick, if any. One that came too late for its own tick is made now.
    pub fn take(&mut self, tick: u32) -> Option<Direction> {
        let turn = self.0.pop_front_if(|turn| turn.tick <= tick)?;
        Some(turn.way)
    }

    /// The server has played this tick this way. If that was not the turn, the turn had yet to arrive.
    pub(super) fn confirm(&mut self, tick: u32, way: Direction) {
        self.0.pop_front_if(|turn| turn.tick <= tick && turn.way == way);
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = Turn> {
        self.0.iter().copied()
    }
}
