//! The line above a game: its score and best, and the buttons for pause and sound.

use leptos::prelude::*;

use super::Flow;
use super::best::Best;
use crate::components::settings::Settings;
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, say};

#[component]
pub fn Scores(flow: Flow, best: Option<Best>, goal: Option<u32>) -> impl IntoView {
    let best = best.map(|best| {
        view! { <p class="best">{say(text::BEST)} " " <b data-best="" prop:textContent=move || best.text()></b></p> }
    });
    let goal = goal.map(|goal| format!("/ {goal}")).unwrap_or_default();
    // A browser that translates the page swaps its text nodes, so whatever changes is set as `textContent`.
    view! {
        <div class="scores">
            <p>{say(text::SCORE)} " " <b data-score="" prop:textContent=move || flow.score.get().to_string()></b> <span class="goal" prop:textContent=goal></span></p>
            {best}
            {pause_button(flow)}
            {sound_button()}
        </div>
    }
}

pub fn pause_button(flow: Flow) -> impl IntoView {
    view! {
        <button
            class="tool pause"
            aria-label=say(text::PAUSE)
            aria-disabled=move || (!flow.phase.get().is_running()).to_string()
            on:click=move |_| flow.pause()
        >
            <Icon path=icon::PAUSE />
        </button>
    }
}

pub fn sound_button() -> impl IntoView {
    let settings = Settings::shared();
    let sound = settings.sound;
    view! {
        <button
            class="tool sound"
            aria-label=say(text::SOUND)
            aria-pressed=move || sound.get().to_string()
            on:click=move |_| settings.choose("sound", if sound.get() { "off" } else { "on" })
        >
            <Icon path=icon::SOUND />
            <Icon path=icon::MUTED />
        </button>
    }
}
