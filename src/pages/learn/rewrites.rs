//! The cells that the latest tick rewrote: those that look different than before it.
//! They follow from the game alone, so they are the same however the tick was reached.

use leptos::prelude::*;

use crate::components::cells::Joints;
use crate::components::round::Live;
use crate::rules::engine::Game;
use crate::rules::snake::{Cell, GameBox};

/// What decides a `<td>`'s class.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Free,
    Wall,
    Food,
    Poison,
    /// With the number of its pair.
    Portal(usize),
    Node(Joints),
}

pub fn use_tick_rewrites(live: Live<GameBox>) -> Signal<Vec<Cell>> {
    let cells = Memo::new(move |_| {
        let (now, replay) = (live.game(), live.replay());
        let mut before = GameBox::new(replay.setup());
        for chosen in replay.moves().take(now.ticks().saturating_sub(1) as usize) {
            before.step(chosen);
        }
        let changes = looks(&before).into_iter().zip(looks(&now)).map(|(old, new)| old != new);
        let cells = now.board().size().cells().zip(changes);
        cells.filter_map(|(cell, has_changed)| has_changed.then_some(cell)).collect()
    });
    cells.into()
}

/// In reading order.
fn looks(game: &GameBox) -> Vec<Look> {
    let (size, snake) = (game.board().size(), game.snake());
    let mut looks: Vec<_> = size.cells().map(|cell| ground(game, cell)).collect();
    let mut front = None;
    for node in snake.nodes() {
        let back = (node != snake.tail()).then_some(node.entered.opposite());
        if let Some(index) = size.index(node.cell) {
            looks[index] = Look::Node(Joints { front, back });
        }
        front = Some(node.entered);
    }
    looks
}

/// How a cell looks with no snake on it.
fn ground(game: &GameBox, cell: Cell) -> Look {
    match game.twists().pairs.iter().find(|pair| pair.cells.contains(&cell)) {
        Some(pair) => Look::Portal(pair.number),
        None if game.board().poison() == Some(cell) => Look::Poison,
        None if game.food().cells().contains(cell) => Look::Food,
        None if game.board().walls().contains(cell) => Look::Wall,
        None => Look::Free,
    }
}
