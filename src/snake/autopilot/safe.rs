//! The pilot that fills the board.

use super::Pilot;
use super::cautious;
use super::cycle::Cycle;
use crate::engine::Random;
use crate::snake::{Cell, Direction, GameBox};

/// Fills any open board with an even side, by keeping to a cycle through every cell.
/// Elsewhere, and in modes that rearrange the board, it goes for a food only if it can reach its tail afterwards.
#[derive(Clone, Debug)]
pub struct Safe {
    cycle: Option<Cycle>,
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
            route: Vec::new(),
            expected: Some(game.snake().head().cell),
            random: Random::new(0),
        }
    }

    /// Whether it has a cycle to keep to, and so cannot crash or miss a food.
    #[doc(hidden)]
    pub fn is_sure(&self) -> bool {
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
        if self.route.is_empty() {
            self.route = match &mut self.cycle {
                Some(cycle) => cycle.route(game),
                None => cautious::route(game, &mut self.random),
            };
            self.route.reverse();
        }
        let direction = self.route.pop().unwrap_or(game.snake().head().entered);
        self.expected = game.look(direction).ok();
        direction
    }
}
