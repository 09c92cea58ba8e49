//! Food that a level places itself: drawn with `f`, or listed in its `food` setting.

use super::{Cell, CellSet};

pub(super) struct PlannedFood {
    pub drawn: CellSet,
    pub list: Option<FoodList>,
}

impl PlannedFood {
    /// The cells that hold the drawn food at the start.
    pub fn lay_out(&self, space: &CellSet) -> CellSet {
        let mut cells = CellSet::default();
        for wanted in self.drawn.iter() {
            if let Some(cell) = nearest(wanted, &space.without(&cells)) {
                cells.insert(cell);
            }
        }
        cells
    }
}

/// What is left of a level's list, last first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FoodList(Vec<Cell>);

impl FoodList {
    /// `None` if the level lists no food.
    pub fn of(cells: &[Cell]) -> Option<Self> {
        (!cells.is_empty()).then(|| Self(cells.iter().rev().copied().collect()))
    }

    /// Takes the next food off the list, and finds it a place.
    pub fn next(&mut self, free: &CellSet) -> Option<Cell> {
        nearest(self.0.pop()?, free)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The first free cell from `wanted` on in reading order, round to the top.
fn nearest(wanted: Cell, free: &CellSet) -> Option<Cell> {
    let onward = |cell: &Cell| (cell.row, cell.column) >= (wanted.row, wanted.column);
    free.iter().find(onward).or_else(|| free.nth(0))
}
