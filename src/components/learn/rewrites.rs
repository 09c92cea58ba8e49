//! The cells that the latest tick rewrote, however that tick was reached.

use leptos::html::Div;
use leptos::prelude::*;

use crate::browser::mutations::use_rewrites;
use crate::components::round::Round;
use crate::engine::{Game, Timeline};
use crate::snake::{Cell, Direction, GameBox};

/// A tick that was played in front of us is counted by the browser. One that was jumped to
/// had the whole board redrawn, so it is worked out from the game before it.
pub fn use_tick_rewrites(within: NodeRef<Div>, round: Round<GameBox>) -> Signal<Vec<Cell>> {
    let observed = use_rewrites(within, Signal::derive(move || round.live.game().ticks()));
    let cells = Memo::new(move |_| match round.live.event.get() {
        Some(_) => observed.get(),
        None => {
            let now = round.live.game();
            let Ok(timeline) = Timeline::new(round.live.replay().clone()) else {
                return Vec::new();
            };
            let (before, after) =
                (looks(&timeline.game_at(now.ticks().saturating_sub(1))), looks(&now));
            let cells = now.board().size().cells().enumerate();
            cells
                .filter(|&(index, _)| before[index] != after[index])
                .map(|(_, cell)| cell)
                .collect()
        }
    });
    cells.into()
}

/// Whether a cell holds food, and the sides by which its node joins the one before and the one after.
type Look = (bool, Option<(Option<Direction>, Option<Direction>)>);

/// In reading order.
fn looks(game: &GameBox) -> Vec<Look> {
    let (size, snake) = (game.board().size(), game.snake());
    let mut looks: Vec<Look> =
        size.cells().map(|cell| (game.food().cells().contains(cell), None)).collect();
    let mut front = None;
    for node in snake.nodes() {
        if let Some(index) = size.index(node.cell) {
            looks[index].1 = Some((front, (node != snake.tail()).then_some(node.entered)));
        }
        front = Some(node.entered);
    }
    looks
}
