//! The way that a pilot means to go, drawn over the board.

use leptos::prelude::*;

use super::flight::Flight;
use crate::games::snake::thumbnail::line_through;

#[component]
pub fn Plan(flight: Flight) -> impl IntoView {
    let live = flight.round.live;
    let size = live.peek().board().size();
    let line = move || {
        let game = live.game();
        let mut cells = vec![game.snake().head().cell];
        for way in flight.plan() {
            let Some(cell) = game.board().next(cells[cells.len() - 1], way) else { break };
            cells.push(cell);
        }
        line_through(cells.into_iter())
    };
    view! {
        <svg class="plan" viewBox=format!("0 0 {} {}", size.width(), size.height()) aria-hidden="true">
            <path d=line />
        </svg>
    }
}
