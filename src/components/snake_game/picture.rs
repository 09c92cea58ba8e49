//! Snake's scene with its trimmings, for playing and for watching.

use leptos::prelude::*;

use super::sprites::{Ends, Sprite};
use crate::components::Scene;
use crate::components::round::Live;
use crate::engine::Game;
use crate::snake::{Ending, GameBox, Node};

/// How long a step glides in a turn-based game.
const TURN_GLIDE_MS: u32 = 90;

/// The scene, fitted to its parent, gliding at the game's speed and marking a crash.
#[component]
pub fn SnakePicture(live: Live<GameBox>, #[prop(optional, into)] over: ViewFn) -> impl IntoView {
    let signals = live.signals;
    let over = move || view! { <Ends signals /> {over.run()} <Crash live /> };
    let style = move || format!("--tick:{}ms", live.game().tick_ms().unwrap_or(TURN_GLIDE_MS));
    view! { <div class="scene" style=style><Scene signals over /></div> }
}

#[component]
fn Crash(live: Live<GameBox>) -> impl IntoView {
    move || {
        let head = live.game().snake().head();
        let node = match live.game().ending()? {
            Ending::Wall(entered) | Ending::Tail(entered) => Node { entered, ..head },
            Ending::Trapped => head,
            Ending::BoardFull | Ending::AllEaten => return None,
        };
        Some(view! { <Sprite kind="crash" node=node.into() /> })
    }
}
