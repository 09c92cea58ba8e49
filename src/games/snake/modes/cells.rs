//! Marks bricks, poison and portals in the `<GameBox>` around it, as `<Food>` marks food.

use leptos::prelude::*;

use crate::components::cells::{CellSignals, Twist};
use crate::components::round::Live;
use crate::rules::snake::{Cell, GameBox};
use crate::text;

/// A level with more pairs than these uses them again.
const PORTALS: [&str; 5] = [
    "food portal pair-1",
    "food portal pair-2",
    "food portal pair-3",
    "food portal pair-4",
    "food portal pair-5",
];

#[component]
pub fn TwistedCells(live: Live<GameBox>) -> impl IntoView {
    let cells = use_context::<CellSignals>().expect("it is inside a <GameBox>");
    let mut marked: Vec<(Cell, Twist)> = Vec::new();
    Effect::new(move || {
        // Each of them is part of the board or of the food, so a plain move changes none.
        live.signals.board.track();
        live.signals.food.track();
        for (cell, _) in &marked {
            cells.set_twist(*cell, None);
        }
        marked = twists(&live.peek());
        for &(cell, twist) in &marked {
            cells.set_twist(cell, Some(twist));
        }
    });
}

fn twists(game: &GameBox) -> Vec<(Cell, Twist)> {
    let mut found = Vec::new();
    let mut add = |cell, class, label| found.push((cell, Twist { class, label }));
    for &cell in &game.twists().bricks {
        add(cell, "wall brick", text::CELL_WALL);
    }
    if let Some(cell) = game.board().poison() {
        add(cell, "poison", text::CELL_POISON);
    }
    for pair in &game.twists().pairs {
        for cell in pair.cells {
            add(cell, PORTALS[pair.number % PORTALS.len()], text::CELL_PORTAL);
        }
    }
    found
}
