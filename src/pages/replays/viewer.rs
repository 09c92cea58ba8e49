//! A replay's picture, with the controls that move through it.

use leptos::prelude::*;

use super::Playback;
use crate::components::round::{Phase, Playable};
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, say};

const RATES: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0];

#[component]
pub fn Viewer<G: Playable>(
    playback: Playback<G>,
    /// More to do with the replay.
    #[prop(optional, into)]
    offers: ViewFn,
) -> impl IntoView {
    let Playback { live, playing, rate, last, .. } = playback;
    let tick = move || live.game().ticks();
    let state =
        move || if playing.get() { Phase::Running } else { Phase::at_rest(&*live.game()) }.name();
    let caption = move || say(if playing.get() { text::PAUSE } else { text::PLAY_BACK });
    let option = move |choice: f64| {
        view! { <option value=choice prop:selected=move || choice == rate.get()>{choice} "×"</option> }
    };
    view! {
        <div class="game viewer" data-game=G::NAME data-state=state>
            <div class="scores">
                <p>{say(text::SCORE)} " " <b data-score="" prop:textContent=move || live.game().points()></b></p>
                <p class="verdict" role="status" prop:textContent=move || live.game().verdict().map_or("", say)></p>
            </div>
            <div class="stage">{G::picture(live)}</div>
            <div class="deck">
                <div class="scrubber">
                    <input
                        type="range"
                        aria-label=say(text::POSITION)
                        max=last
                        prop:value=tick
                        on:input=move |event| playback.seek(event_target_value(&event).parse().unwrap_or(0))
                    />
                    <span class="position" prop:textContent=move || format!("{} / {last}", tick())></span>
                    <button class="tool" aria-label=say(text::SKIP_TO_END) on:click=move |_| playback.seek(last)>
                        <Icon path=icon::END />
                    </button>
                </div>
                <div class="actions">
                    <button class="tool" aria-label=say(text::STEP_BACK) on:click=move |_| playback.step(false)>
                        <Icon path=icon::BACK />
                    </button>
                    <button class="primary" on:click=move |_| playback.toggle() prop:textContent=caption></button>
                    <button class="tool" aria-label=say(text::STEP_FORWARD) on:click=move |_| playback.step(true)>
                        <Icon path=icon::FORWARD />
                    </button>
                    <select
                        aria-label=say(text::PLAYBACK_SPEED)
                        on:change=move |event| rate.set(event_target_value(&event).parse().unwrap_or(1.0))
                    >
                        {RATES.map(option)}
                    </select>
                </div>
                <div class="actions offers">{offers.run()}</div>
            </div>
        </div>
    }
}
