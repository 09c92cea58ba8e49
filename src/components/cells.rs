//! A signal for each cell, so that a change wakes that cell's `<td>` and no other.

use leptos::prelude::*;

use crate::rules::snake::Cell;

/// Rows of signals. Leptos keeps the lists, so that this handle to them can be copied.
#[derive(Clone, Copy, Default)]
pub struct CellSignals<T: Send + Sync + 'static>(StoredValue<Vec<Vec<ArcRwSignal<T>>>>);

/// The same signals, for a component: it can read them, and cannot write them.
#[derive(Clone, Copy, Default)]
pub struct ReadCells<T: Send + Sync + 'static>(CellSignals<T>);

impl<T: Copy + Default + PartialEq + Send + Sync> CellSignals<T> {
    // excerpt: set
    /// Wakes the cell's readers only if this makes a difference.
    pub fn set(self, cell: Cell, value: T) {
        let signal = self.signal(cell);
        if signal.get_untracked() != value {
            signal.set(value);
        }
    }

    /// For a reader that need not be woken.
    pub fn get_untracked(self, cell: Cell) -> T {
        self.signal(cell).get_untracked()
    }

    pub fn read_only(self) -> ReadCells<T> {
        ReadCells(self)
    }

    /// The lists grow to hold each cell that is asked for, so they suit a board of any size.
    fn signal(self, cell: Cell) -> ArcRwSignal<T> {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        let mut rows = self.0.write_value();
        while rows.len() <= row {
            rows.push(Vec::new());
        }
        while rows[row].len() <= column {
            rows[row].push(ArcRwSignal::default());
        }
        rows[row][column].clone()
    }
}

impl<T: Copy + Default + PartialEq + Send + Sync> ReadCells<T> {
    /// Whoever asks is woken when this cell changes.
    pub fn get(self, cell: Cell) -> T {
        self.0.signal(cell).get()
    }
}
