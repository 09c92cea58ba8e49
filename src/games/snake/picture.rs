//! Snake's scene with its trimmings, for playing and for watching.

use leptos::prelude::*;

use super::creature::{Creature, Solo, glide_ms};
use super::modes::{Darkness, TwistedCells};
use super::play::Play;
use super::sprites::Moment;
use crate::components::Scene;
use crate::components::round::Live;
use crate::rules::snake::GameBox;

/// The scene, fitted to its parent, with the creature and what befalls it.
#[component]
pub fn SnakePicture(
    live: Live<GameBox>,
    /// Left out where the game is watched.
    #[prop(optional)]
    play: Option<Play>,
    #[prop(optional, into)] over: ViewFn,
) -> impl IntoView {
    let signals = live.signals;
    let over = move || {
        view! {
            {over.run()}
            <Creature role=Solo { live, play } />
            <TwistedCells live />
            <Darkness live />
            <Moment live />
        }
    };
    let style = move || format!("--tick:{}ms", glide_ms(live));
    let modes: String = live.peek().modes().unusual().map(|(name, _)| format!("{name} ")).collect();
    view! {
        <div class="scene alive" style=style data-modes=modes>
            <Scene signals over />
        </div>
    }
}
