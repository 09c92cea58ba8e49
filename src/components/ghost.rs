//! A replay's faint snake, laid over the board of another game.

use leptos::prelude::*;

use super::thumbnail::outline;
use crate::snake::GameBox;

#[component]
pub fn Ghost(game: Memo<GameBox>) -> impl IntoView {
    let size = game.read_untracked().board().size();
    let head = move || game.read().snake().head().cell;
    view! {
        <svg class="ghost" viewBox=format!("-.5 -.5 {} {}", size.width(), size.height()) aria-hidden="true">
            <path transform="translate(-.5 -.5)" d=move || outline(game.read().snake()) />
            <circle r=".45" cx=move || head().column cy=move || head().row />
        </svg>
    }
}
