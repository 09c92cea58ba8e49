//! The editor's fields for what a level's header says: its goal, its par, its seed and its modes.

use leptos::prelude::*;
use web_sys::Event;

use super::Draft;
use crate::components::ui::notice::complaint;
use crate::games::snake::modes::ModeButtons;
use crate::rules::snake::{Level, Modes, sketch};
use crate::text::{self, Phrase, say};

#[component]
pub fn Rules(draft: Draft) -> impl IntoView {
    let value = move |key| draft.sheet.read().value_of(key).unwrap_or_default();
    let set = move |key, value: &str| {
        draft.begin();
        draft.change(|text| sketch::set(text, key, value));
    };
    // Each is tried on a level of its own, so that a mistake elsewhere does not hide it.
    let alone = move |key| sketch::set("...\n.c.\n...", key, &value(key)).parse::<Level>();
    let is_bad = move |key| alone(key).is_err();
    let error = move || {
        let messages = [("goal", text::BAD_GOAL), ("par", text::BAD_PAR), ("seed", text::BAD_SEED)];
        messages.into_iter().find(|&(key, _)| is_bad(key)).map(|(_, words)| complaint(say(words)))
    };
    let field = move |key: &'static str, label: Phrase| {
        let typed = RwSignal::new(String::new());
        let edit = move |text: &str| sketch::set(text, key, typed.read().trim());
        // While the level says what was typed, the field keeps its spelling, such as a last space.
        let shown = move || {
            let is_current =
                !typed.read().is_empty() && draft.text.with(|text| edit(text) == *text);
            if is_current { typed.get() } else { value(key) }
        };
        let input = move |event: Event| {
            typed.set(event_target_value(&event));
            draft.typed(key, edit);
        };
        view! {
            <label>
                {say(label)}
                <input
                    name=key
                    size="8"
                    autocomplete="off"
                    aria-invalid=move || is_bad(key).to_string()
                    prop:value=shown
                    on:input=input
                />
            </label>
        }
    };
    let modes = Signal::derive(move || {
        let mut modes = Modes::default();
        for &(name, _) in Modes::SPELLINGS {
            let _ = alone(name).map(|level| modes.set(name, level.modes().value_of(name)));
        }
        modes
    });
    // A level's text leaves out what is as usual.
    let on_choose = Callback::new(move |(name, value)| {
        set(name, if value == Modes::default().value_of(name) { "" } else { value })
    });
    view! {
        <details class="rules">
            <summary>{say(text::GOAL_AND_MODES)}</summary>
            <div class="row">
                {field("goal", text::GOAL)}
                {field("par", text::PAR)}
                {field("seed", text::SEED)}
            </div>
            {error}
            <p class="help">{say(text::PAR_HELP)}</p>
            <ModeButtons modes on_choose />
        </details>
    }
}
