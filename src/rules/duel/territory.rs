//! Which cells each snake would get to first.

use std::collections::VecDeque;

use super::{Duel, Side, walls};
use crate::rules::engine::Game;
use crate::rules::snake::Direction;

/// What one snake can count on.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub cells: i32,
    /// The steps to the nearest food among them.
    pub to_food: Option<i32>,
}

/// Spreads out from these sides' heads at once, until it has gone on from `horizon` cells. The first side
/// takes the cells that both reach together. A body's cell counts if the body will have left it by then.
pub(super) fn share_out(duel: &Duel, sides: &[Side], horizon: usize) -> [Share; 2] {
    let size = duel.board().size();
    // The first step in which each cell can be entered.
    let mut free_from = vec![0; size.area()];
    for snake in Side::BOTH.map(|side| duel.snake(side)) {
        for (node, steps) in snake.nodes().zip((1..=snake.length() as u32).rev()) {
            free_from[size.index(node.cell).unwrap_or(0)] = steps;
        }
    }
    let mut shares = [Share::default(); 2];
    let mut frontier: VecDeque<_> =
        sides.iter().map(|&side| (side, duel.snake(side).head().cell, 1)).collect();
    for _ in 0..horizon {
        let Some((side, from, step)) = frontier.pop_front() else { break };
        for way in Direction::ALL {
            let Some(cell) = duel.board().next(from, way) else { continue };
            let free_from = &mut free_from[size.index(cell).unwrap_or(0)];
            if step < *free_from || duel.ticks() + step > walls::last_open(cell, size) {
                continue;
            }
            *free_from = u32::MAX;
            frontier.push_back((side, cell, step + 1));
            shares[side].cells += 1;
            if duel.food().contains(cell) {
                shares[side].to_food.get_or_insert(step as i32);
            }
        }
    }
    shares
}
