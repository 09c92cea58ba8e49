//! Finds a level's shortest win, by a breadth-first search over the real rules.

use std::collections::{HashSet, VecDeque};

use gamebox::engine::{Game, Status};
use gamebox::snake::{Cell, Direction, GameBox, Node, Runaway, Setup};

/// The search gives up after this many positions, before it runs out of memory.
const MOST_POSITIONS: usize = 200_000;

/// All that decides what can still happen in a game.
#[derive(PartialEq, Eq, Hash)]
struct Position {
    snake: Vec<(Cell, Direction)>,
    poison: Option<Cell>,
    /// Only `runaway` reads the tick count, and only whether it is even.
    is_fleeing_tick: bool,
    /// The food, its list, the portals, the bricks and both generators. Some of them are private,
    /// so this is their printed form.
    printed: String,
    score: u32,
}

/// The first of the shortest wins, trying right, down, left and up in that order.
pub fn solve(setup: &Setup) -> Result<Vec<Direction>, &'static str> {
    let mut waiting = VecDeque::from([(GameBox::new(setup), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((game, moves)) = waiting.pop_front() {
        for way in Direction::ALL.into_iter().filter(|&way| !game.snake().is_reverse(way)) {
            let mut next = game.clone();
            next.step(way);
            let moves = [&moves[..], &[way]].concat();
            match next.status() {
                Status::Won => return Ok(moves),
                Status::Running if seen.insert(position(&next, setup)) => {
                    waiting.push_back((next, moves));
                }
                _ => {}
            }
        }
        if seen.len() > MOST_POSITIONS {
            return Err("the level has too many positions to search");
        }
    }
    Err("the level cannot be won")
}

fn position(game: &GameBox, setup: &Setup) -> Position {
    Position {
        snake: game.snake().nodes().map(|Node { cell, entered }| (cell, entered)).collect(),
        poison: game.board().poison(),
        is_fleeing_tick: setup.modes.runaway == Runaway::On && game.ticks().is_multiple_of(2),
        printed: format!("{:?} {:?}", game.food(), game.twists()),
        score: game.score(),
    }
}
