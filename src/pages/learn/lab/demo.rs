//! A game that plays itself, for the pieces that change only how it is drawn.

use leptos::prelude::*;

use crate::browser::attention::use_attention;
use crate::browser::clock::use_clock;
use crate::components::round::Live;
use crate::rules::engine::{Game, Recording};
use crate::rules::snake::{GameBox, Greedy, Level, Pilot, Setup, Size};
use crate::text::{self, fill, say};

const TICK_MS: u32 = 250;

pub fn demo_game(size: Size) -> Live<GameBox> {
    Live::new(Recording::new(Setup::new(Level::open(size), 1)))
}

/// Greedy's next move, or after its crash the same game from the start.
pub fn advance(live: Live<GameBox>) {
    let chosen = Greedy.steer(&live.peek());
    if live.step(chosen).is_none() {
        let setup = live.replay().setup().clone();
        live.load(Recording::new(setup));
    }
}

/// A button that plays and pauses the game, and what the rules say of it.
#[component]
pub fn DemoControls(live: Live<GameBox>) -> impl IntoView {
    let playing = RwSignal::new(false);
    use_clock(Memo::new(move |_| playing.get().then_some(TICK_MS)), move || advance(live));
    use_attention("dialog", move || playing.set(false));
    let caption = move || say(if playing.get() { text::PAUSE } else { text::PLAY_BACK });
    let facts = move || fill(text::RULES_SAY, &[&live.game().ticks(), &live.game().score()]);
    view! {
        <div class="row">
            <button on:click=move |_| playing.set(!playing.get()) prop:textContent=caption></button>
            <span prop:textContent=facts></span>
        </div>
    }
}
