//! The pilot that fills the board.

use super::circuit::Circuit;
use super::cycle::Cycle;
use super::{Hunger, Pilot, Planner, cautious};
use crate::rules::engine::Random;
use crate::rules::snake::{Cell, Direction, GameBox};

/// Among walls, the snake dashes for food until it covers one cell in this many.
const CROWDED: usize = 8;

/// Fills any open board, by keeping to a cycle through its cells. Elsewhere, and in modes that
/// rearrange the board, it goes for a food only if it can reach its tail afterwards.
#[derive(Clone, Debug)]
pub struct Safe {
    cycle: Option<Cycle>,
    circuit: Circuit,
    hunger: Hunger,
    /// The planned moves, last first. Planning once a food keeps most ticks free of search.
    route: Vec<Direction>,
    /// Where the last move should have brought the head.
    expected: Option<Cell>,
    random: Random,
}

impl Safe {
    /// A pilot for `game` as it stands.
    pub fn new(game: &GameBox) -> Self {
        Self {
            cycle: Cycle::fitting(game),
            circuit: Circuit::default(),
            hunger: Hunger::default(),
            route: Vec::new(),
            expected: Some(game.snake().head().cell),
            random: Random::new(0),
        }
    }

    fn next_route(&mut self, game: &GameBox, laps: u32) -> Vec<Direction> {
        if let Some(cycle) = &mut self.cycle {
            return cycle.route(game);
        }
        let length = game.snake().length();
        // A circuit is no promise where a mode moves things about.
        let trusts_circuit = length > 2 && !game.modes().rearranges();
        let is_crowded = length * CROWDED > game.board().reachable().len() as usize;
        let mut route = if trusts_circuit && is_crowded {
            cautious::finish(game)
        } else {
            cautious::dash(game)
        };
        if route.is_none() && trusts_circuit {
            route = self.circuit.route(game, laps, &mut self.random);
        }
        route
            .or_else(|| cautious::dash(game))
            .unwrap_or_else(|| cautious::wait(game, &mut self.random))
    }
}

impl Planner for Safe {
    fn plan(&self) -> Vec<Direction> {
        self.route.iter().rev().copied().collect()
    }

    fn is_sure(&self) -> bool {
        self.cycle.is_some()
    }
}

impl Pilot for Safe {
    fn steer(&mut self, game: &GameBox) -> Direction {
        if game.modes().rearranges() && !game.twists().acted.is_empty() {
            self.route.clear();
        } else if self.expected != Some(game.snake().head().cell) {
            // Someone else has steered, so the plan is void.
            *self = Self::new(game);
        }
        let laps = self.hunger.laps(game);
        if self.route.is_empty() {
            self.route = self.next_route(game, laps);
            self.route.reverse();
        }
        let direction = self.route.pop().unwrap_or(game.snake().head().entered);
        self.expected = game.look(direction).ok();
        direction
    }
}
