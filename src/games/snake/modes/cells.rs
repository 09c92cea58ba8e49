//! The cells that modes put on the board: bricks, poison and portals.

use leptos::prelude::*;

use crate::components::{CellSignals, ReadCells};
use crate::rules::snake::{Cell, GameBox};
use crate::text::{self, say};

/// How many pairs of portals the styles can tell apart. Further pairs use the same looks again.
const PAIR_LOOKS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Twist {
    Brick,
    Poison,
    /// With the number of its pair.
    Portal(usize),
}

/// Writes where each of them is now.
pub fn show_twists(game: &GameBox, twists: CellSignals<Option<Twist>>) {
    let size = game.board().size();
    let mut found = vec![None; size.area()];
    let mut put = |cell, twist| size.index(cell).map(|index| found[index] = Some(twist));
    for &cell in &game.twists().bricks {
        put(cell, Twist::Brick);
    }
    if let Some(cell) = game.board().poison() {
        put(cell, Twist::Poison);
    }
    for pair in &game.twists().pairs {
        for cell in pair.cells {
            put(cell, Twist::Portal(pair.number));
        }
    }
    for (cell, twist) in size.cells().zip(found) {
        twists.set(cell, twist);
    }
}

/// The `<td>` of a cell that has one of them.
pub fn twist_view(twists: ReadCells<Option<Twist>>, cell: Cell) -> Option<AnyView> {
    let (class, label) = match twists.get(cell)? {
        Twist::Brick => ("wall brick".to_owned(), text::CELL_WALL),
        Twist::Poison => ("poison".to_owned(), text::CELL_POISON),
        Twist::Portal(pair) => {
            (format!("food portal pair-{}", pair % PAIR_LOOKS + 1), text::CELL_PORTAL)
        }
    };
    Some(view! { <td role="cell" class=class aria-label=say(label)></td> }.into_any())
}
