//! Play among walls, where no cycle is known beforehand.
//!
//! The body and a way from the head to the tail make a circuit, which is always safe to follow.
//! This keeps that way long, so that the snake has space to grow, and bends it towards the food.

use super::cycle::Cycle;
use super::map::{Map, Spot};
use super::whip::Whip;
use crate::rules::engine::Random;
use crate::rules::snake::{Direction, GameBox};

/// The most that one search may do, counted as [`Whip::lash`] does.
const EFFORT: usize = 200_000;
/// A small free ground is soon searched through.
const EFFORT_A_FREE_SPOT: usize = 1000;
/// A way through food is worth as much as one that is this much longer without.
const MEAL: i32 = 9;

#[derive(Clone, Debug, Default)]
pub(super) struct Circuit {
    /// The last circuit, from where the head was then.
    order: Vec<Spot>,
}

impl Circuit {
    /// The next moves along the best circuit found; `None` if the head is cut off from the tail.
    /// `laps` counts from the last meal.
    pub fn route(
        &mut self,
        game: &GameBox,
        laps: u32,
        random: &mut Random,
    ) -> Option<Vec<Direction>> {
        let map = Map::of(game.board());
        let body = map.body(game);
        let foods: Vec<_> = game.food().cells().iter().map(|food| map.spot(food)).collect();
        let mut whip = Whip::new(&map, &body, self.way_ahead(&body));

        let free = game.board().reachable().len() as usize - body.len();
        let (mut best, mut best_worth, mut spent) = (None, i32::MIN, 0);
        while spent < EFFORT.min(free * EFFORT_A_FREE_SPOT) {
            if let Some(way) = whip.way_to_tail() {
                let gap = foods.iter().map(|&food| whip.gap_at(food, way.len())).min().unwrap_or(0);
                let worth = worth(way.len() as i32, gap as i32, laps);
                // An equal way is taken now and then, so that a waiting snake does not repeat itself.
                if worth > best_worth || (worth == best_worth && random.below(16) == 0) {
                    (best, best_worth) = (Some(way.to_vec()), worth);
                }
            }
            spent += whip.lash(random);
        }

        let mut order = best?;
        order.extend(body[1..].iter().rev());
        let mut cycle = Cycle::through(map, order);
        let route = cycle.route(game);
        self.order = cycle.order().to_vec();
        Some(route)
    }

    /// The free part of the last circuit, as far as it leads on from the head.
    fn way_ahead(&mut self, body: &[Spot]) -> &[Spot] {
        let Some(head) = self.order.iter().position(|&spot| spot == body[0]) else {
            return &[];
        };
        self.order.rotate_left(head);
        &self.order[1..]
    }
}

/// A snake that finds no meal one way tries another in the next lap.
fn worth(length: i32, gap: i32, laps: u32) -> i32 {
    let meal = if gap == 0 { MEAL } else { 0 };
    match laps % 4 {
        0 => length + meal - gap,
        // It gives up length to come nearer to the food.
        1 | 3 => -gap,
        // It wanders, in case coming nearer has led it into a corner.
        _ => meal,
    }
}
