//! What someone who watches can change without stopping the game.

use leptos::prelude::*;

use super::flight::Rate;
use crate::components::round::Flow;
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, say};

const TIMES: [u32; 3] = [1, 4, 16];

#[derive(Clone, Copy)]
pub struct Dials {
    pub rate: RwSignal<Rate>,
    pub shows_plan: RwSignal<bool>,
}

impl Default for Dials {
    fn default() -> Self {
        Self { rate: RwSignal::new(Rate::Times(1)), shows_plan: RwSignal::new(false) }
    }
}

/// They are buttons, because a game pauses when a list or a field takes the focus.
#[component]
pub fn DialRow(dials: Dials, flow: Flow) -> impl IntoView {
    let Dials { rate, shows_plan } = dials;
    let is_at = move |choice| move || (rate.get() == choice).to_string();
    let times = move |times| {
        let choice = Rate::Times(times);
        view! { <button aria-pressed=is_at(choice) on:click=move |_| rate.set(choice)>{format!("{times}×")}</button> }
    };
    let skip = move |_| {
        rate.set(Rate::ToTheEnd);
        flow.start();
    };
    view! {
        <div class="dials">
            <div role="group" aria-label=say(text::PLAYBACK_SPEED)>
                {TIMES.map(times)}
                <button aria-label=say(text::SKIP_TO_END) title=say(text::SKIP_TO_END) aria-pressed=is_at(Rate::ToTheEnd) on:click=skip>
                    <Icon path=icon::FORWARD />
                </button>
            </div>
            <button role="switch" aria-checked=move || shows_plan.get().to_string() on:click=move |_| shows_plan.set(!shows_plan.get())>
                {say(text::PLAN)}
            </button>
        </div>
    }
}
