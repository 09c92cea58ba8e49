//! A replay's faint snake, laid over the board of another game.

use leptos::prelude::*;

use super::creature::{Creature, Solo};
use super::thumbnail::outline;
use crate::components::round::Live;
use crate::rules::snake::GameBox;

/// The styles show it as a creature where the player's snake is one, and elsewhere as a line.
#[component]
pub fn Ghost(live: Live<GameBox>) -> impl IntoView {
    let size = live.peek().board().size();
    let head = move || live.game().snake().head().cell;
    view! {
        <svg class="ghost" viewBox=format!("-.5 -.5 {} {}", size.width(), size.height()) aria-hidden="true">
            <path transform="translate(-.5 -.5)" d=move || outline(live.game().snake()) />
            <circle r=".45" cx=move || head().column cy=move || head().row />
        </svg>
        <div class="phantom"><Creature role=Solo { live, play: None } /></div>
    }
}
