//! A replay's faint snake, laid over the board of another game.

use leptos::prelude::*;

use crate::components::round::Live;
use crate::components::snake_game::thumbnail::outline;
use crate::snake::GameBox;

#[component]
pub fn Ghost(live: Live<GameBox>) -> impl IntoView {
    let size = live.peek().board().size();
    let head = move || live.game().snake().head().cell;
    view! {
        <svg class="ghost" viewBox=format!("-.5 -.5 {} {}", size.width(), size.height()) aria-hidden="true">
            <path transform="translate(-.5 -.5)" d=move || outline(live.game().snake()) />
            <circle r=".45" cx=move || head().column cy=move || head().row />
        </svg>
    }
}
