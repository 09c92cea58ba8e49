//! A replay's faint snake, laid over the board of another game.

use leptos::context::Provider;
use leptos::prelude::*;

use super::character::character;
use crate::components::creature::Details;
use crate::components::round::Live;
use crate::rules::snake::{Cell, GameBox};

/// It has the shapes of a `<Snake>`'s cells, but it is no part of the table, and has no nodes.
#[component]
pub fn Ghost(live: Live<GameBox>) -> impl IntoView {
    let pieces = live.signals.core.snake.read_only();
    let cells = move || live.game().snake().cells().iter().collect::<Vec<_>>();
    let shade = move |cell: Cell| {
        move || {
            let piece = pieces.get(cell)?;
            let place = format!("grid-area:{}/{}", cell.row + 1, cell.column + 1);
            let class = format!("shade{}", piece.shape());
            Some(view! { <div class=class style=place><Details piece /></div> })
        }
    };
    view! {
        <div class="ghost" aria-hidden="true">
            <Provider value=character(live, None)>
                <For each=cells key=|&cell| cell children=shade />
            </Provider>
        </div>
    }
}
