//! The editor's fields for what a level's header says: its goal, its par, its seed and its modes.

use leptos::prelude::*;

use super::Draft;
use crate::components::snake_game::modes::mode_picture;
use crate::components::ui::icon::Icon;
use crate::snake::{Modes, sketch};
use crate::text::{self, Phrase, mode_word, say};

#[component]
pub fn Rules(draft: Draft) -> impl IntoView {
    let value = move |key| draft.sheet.read().value_of(key).unwrap_or_default();
    let set = move |key, value: &str| {
        draft.begin();
        draft.change(|text| sketch::set(text, key, value.trim()));
    };
    let field = move |key: &'static str, label: Phrase, example: &'static str| {
        view! {
            <label>
                {say(label)}
                <input
                    name=key
                    size="8"
                    autocomplete="off"
                    placeholder=example
                    prop:value=move || value(key)
                    on:change=move |event| set(key, &event_target_value(&event))
                />
            </label>
        }
    };
    let switch = move |&(name, values): &(&'static str, &'static str)| {
        let [_, on] = Modes::words(values).collect::<Vec<_>>()[..] else { return None };
        let is_on = move || {
            let mut modes = Modes::default();
            modes.set(name, &value(name)).is_ok() && modes.value_of(name) == on
        };
        Some(view! {
            <button aria-pressed=move || is_on().to_string() on:click=move |_| set(name, if is_on() { "" } else { on })>
                <Icon path=mode_picture(name) />
                {mode_word(if on == "on" { name } else { on })}
            </button>
        })
    };
    view! {
        <details class="rules">
            <summary>{say(text::GOAL_AND_MODES)}</summary>
            <div class="row">
                {field("goal", text::GOAL, "20")}
                {field("par", text::PAR, "150 200")}
                {field("seed", text::SEED, "7")}
            </div>
            <p class="help">{say(text::PAR_HELP)}</p>
            <div class="row">{Modes::SPELLINGS.iter().map(switch).collect_view()}</div>
        </details>
    }
}
