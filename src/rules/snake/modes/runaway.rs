//! `runaway`.

use super::mode::{Mode, Tick};
use crate::rules::snake::{Cell, Direction, Event};

/// Food takes fright when the head is at most this many steps away.
const NEAR: u8 = 3;

/// Does food move?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Runaway {
    /// No.
    #[default]
    Off,
    /// It steps away from a near head, in every second tick.
    On,
}

impl Mode for Runaway {
    const NAME: &str = "runaway";
    const HELP: &str = "Food steps away from a near head, at half the snake's speed";
    const VALUES: &[Self] = &[Self::Off, Self::On];

    fn amend(self, tick: &mut Tick) {
        let has_moved = matches!(tick.event, Event::Moved { .. });
        if self == Self::Off || !has_moved || !tick.number.is_multiple_of(2) {
            return;
        }
        let mut has_fled = false;
        for food in tick.food.cells().clone().iter() {
            if let Some(refuge) = refuge(tick, food) {
                tick.food.shift(food, refuge);
                tick.twists.shift_portal(food, refuge);
                has_fled = true;
            }
        }
        if has_fled {
            tick.twists.acted.push(Self::NAME);
        }
    }
}

/// Where this food flees to. It would rather run the snake's way, so a straight chase catches it.
fn refuge(tick: &Tick, food: Cell) -> Option<Cell> {
    let head = tick.snake.head();
    let distance = tick.board.distance(head.cell, food);
    if distance > NEAR {
        return None;
    }
    let free = tick.free();
    let ways = [head.entered].into_iter().chain(Direction::ALL);
    ways.filter_map(|way| tick.board.next(food, way))
        .find(|&cell| free.contains(cell) && tick.board.distance(head.cell, cell) > distance)
}
