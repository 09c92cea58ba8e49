//! The food: where it lies, and where the next one appears.

use super::{Cell, CellSet, Foods, Level};
use crate::engine::Random;

/// Where new food comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Supply {
    Random(Random),
    /// What is left of the level's list, last first.
    List(Vec<Cell>),
}

/// The food on the board, and the food to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Food {
    cells: CellSet,
    wanted: Foods,
    supply: Supply,
}

impl Food {
    /// The food at the start. `room` is every reachable cell that the snake is not on.
    pub(super) fn new(level: &Level, wanted: Foods, seed: u32, room: &CellSet) -> Self {
        let supply = match level.food_list() {
            [] => Supply::Random(Random::new(seed)),
            list => Supply::List(list.iter().rev().copied().collect()),
        };
        let mut cells = CellSet::default();
        for drawn in level.drawn_food().iter() {
            if let Some(cell) = nearest(drawn, &room.without(&cells)) {
                cells.insert(cell);
            }
        }
        let mut food = Self { cells, wanted, supply };
        while food.serve(room).is_some() {}
        food
    }

    /// Removes the food at `cell`, and says whether there was one.
    pub(super) fn take(&mut self, cell: Cell) -> bool {
        let found = self.cells.contains(cell);
        self.cells.remove(cell);
        found
    }

    // excerpt: serve
    /// Adds one food, if one is missing and there is a free cell for it.
    pub(super) fn serve(&mut self, room: &CellSet) -> Option<Cell> {
        // Choosing among the free cells, not trying cells until one is free,
        // is why food is never on the snake and the last food cannot hang the game.
        let free = room.without(&self.cells);
        if self.cells.len() >= self.wanted.count() || free.is_empty() {
            return None;
        }
        let cell = match &mut self.supply {
            Supply::Random(random) => free.nth(random.below(free.len())),
            Supply::List(list) => nearest(list.pop()?, &free),
        }?;
        self.cells.insert(cell);
        Some(cell)
    }

    /// Whether every food of a fixed list has been eaten.
    pub(super) fn is_used_up(&self) -> bool {
        self.cells.is_empty() && matches!(&self.supply, Supply::List(list) if list.is_empty())
    }

    /// The cells that hold food.
    pub fn cells(&self) -> &CellSet {
        &self.cells
    }
}

/// The first free cell from `wish` on in reading order, round to the top.
fn nearest(wish: Cell, free: &CellSet) -> Option<Cell> {
    let onward = |cell: &Cell| (cell.row, cell.column) >= (wish.row, wish.column);
    free.iter().find(onward).or_else(|| free.nth(0))
}
