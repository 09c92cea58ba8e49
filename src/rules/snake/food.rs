//! The food: where it lies, and where the next one appears.

use super::food_list::{FoodList, PlannedFood};
use super::{Cell, CellSet};
use crate::rules::engine::Random;

/// The food on the board, and the food to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Food {
    cells: CellSet,
    /// How many foods should lie on the board at once.
    wanted: u32,
    random: Random,
    /// A few levels list their foods, and leave nothing to chance.
    list: Option<FoodList>,
}

impl Food {
    /// The food at the start. `space` is every reachable cell that the snake is not on.
    pub(super) fn new(seed: u32, wanted: u32, planned: PlannedFood, space: &CellSet) -> Self {
        let cells = planned.lay_out(space);
        let mut food = Self { cells, wanted, random: Random::new(seed), list: planned.list };
        for _ in 0..wanted {
            food.serve(space);
        }
        food
    }

    /// Removes the food at `cell`.
    pub(super) fn take(&mut self, cell: Cell) {
        self.cells.remove(cell);
    }

    // excerpt: serve
    /// Adds one food, if one is missing and there is a free cell for it.
    pub(super) fn serve(&mut self, space: &CellSet) -> Option<Cell> {
        let free = space.without(&self.cells);
        if self.cells.len() >= self.wanted || free.is_empty() {
            return None;
        }
        let served = self.choose(&free);
        if let Some(cell) = served {
            self.cells.insert(cell);
        }
        served
    }

    // excerpt: choose
    /// Choosing among the free cells, not trying cells until one is free, is why
    /// food is never on the snake and the last food cannot hang the game.
    fn choose(&mut self, free: &CellSet) -> Option<Cell> {
        if let Some(list) = &mut self.list {
            return list.next(free);
        }
        let place = self.random.below(free.len());
        free.nth(place)
    }

    /// Whether the level lists its foods, and every one has been eaten.
    pub(super) fn is_used_up(&self) -> bool {
        match &self.list {
            Some(list) => list.is_empty() && self.cells.is_empty(),
            None => false,
        }
    }

    /// The cells that hold food.
    pub fn cells(&self) -> &CellSet {
        &self.cells
    }
}

/// For the modes.
impl Food {
    pub(super) fn want_twice_as_many(&mut self) {
        self.wanted *= 2;
    }

    pub(super) fn shift(&mut self, from: Cell, to: Cell) {
        self.cells.remove(from);
        self.cells.insert(to);
    }
}
