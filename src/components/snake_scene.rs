//! Snake's picture with its trimmings, for playing and for watching.

use leptos::prelude::*;

use super::Scene;
use super::sprites::Sprite;
use crate::engine::Game;
use crate::snake::{Ending, GameBox, Node};

/// How long a step glides in a turn-based game.
const TURN_GLIDE_MS: u32 = 90;

/// The scene, fitted to its parent, gliding at the game's speed and marking a crash.
#[component]
pub fn SnakeScene(game: Memo<GameBox>, #[prop(optional, into)] over: ViewFn) -> impl IntoView {
    let over = move || (over.run(), view! { <Crash game /> });
    let glide = move || format!("--tick:{}ms", game.read().tick_ms().unwrap_or(TURN_GLIDE_MS));
    view! { <div class="scene" style=glide><Scene game over /></div> }
}

#[component]
fn Crash(game: Memo<GameBox>) -> impl IntoView {
    move || {
        let head = game.read().snake().head();
        let node = match game.read().ending()? {
            Ending::Wall(entered) | Ending::Tail(entered) => Node { entered, ..head },
            Ending::Trapped => head,
            Ending::BoardFull | Ending::AllEaten => return None,
        };
        Some(view! { <Sprite kind="crash" node=node.into() /> })
    }
}
