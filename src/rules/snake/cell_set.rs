//! A set of cells as one 64-bit word a row, so no operation depends on the snake's length.

use super::{Cell, Size};

/// A set of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet([u64; Size::MAX as usize]);

impl Default for CellSet {
    fn default() -> Self {
        Self([0; _])
    }
}

impl CellSet {
    /// Whether `cell` is in the set.
    pub fn contains(&self, cell: Cell) -> bool {
        let row = self.0.get(usize::from(cell.row)).unwrap_or(&0);
        cell.column < Size::MAX && (row >> cell.column) & 1 == 1
    }

    /// The number of cells.
    pub fn len(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Whether there are no cells.
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..).zip(&self.0).flat_map(|(row, &bits)| cells_of(row, bits))
    }

    /// The same as `iter().nth(place)`, but passes over whole rows at once.
    pub(super) fn nth(&self, mut place: u32) -> Option<Cell> {
        for (row, &bits) in (0..).zip(&self.0) {
            match place.checked_sub(bits.count_ones()) {
                Some(further) => place = further,
                None => return cells_of(row, bits).nth(place as usize),
            }
        }
        None
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.column;
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] &= !(1 << cell.column);
    }

    /// The cells that are not also in `other`.
    pub(crate) fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    pub(super) fn of(cells: impl Iterator<Item = Cell>) -> Self {
        let mut set = Self::default();
        cells.for_each(|cell| set.insert(cell));
        set
    }
}

fn cells_of(row: u8, mut bits: u64) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(Cell::new(lowest as u8, row))
    })
}
