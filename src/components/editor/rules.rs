//! The editor's fields for what a level's header says: its goal, its par, its seed and its modes.

use leptos::prelude::*;

use super::Draft;
use crate::components::snake_game::modes::mode_picture;
use crate::components::ui::icon::Icon;
use crate::components::ui::notice::complaint;
use crate::snake::{Level, Modes, sketch};
use crate::text::{self, Phrase, mode_word, say};

#[component]
pub fn Rules(draft: Draft) -> impl IntoView {
    let value = move |key| draft.sheet.read().value_of(key).unwrap_or_default();
    let set = move |key, value: &str| {
        draft.begin();
        draft.change(|text| sketch::set(text, key, value.trim()));
    };
    // Each is tried on a level of its own, so that a mistake elsewhere does not hide it.
    let is_bad =
        move |key| sketch::set("...\n.c.\n...", key, &value(key)).parse::<Level>().is_err();
    let trouble = move || {
        let troubles = [("goal", text::BAD_GOAL), ("par", text::BAD_PAR), ("seed", text::BAD_SEED)];
        troubles.into_iter().find(|&(key, _)| is_bad(key)).map(|(_, words)| complaint(say(words)))
    };
    let field = move |key: &'static str, label: Phrase| {
        view! {
            <label>
                {say(label)}
                <input
                    name=key
                    size="8"
                    autocomplete="off"
                    aria-invalid=move || is_bad(key).to_string()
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
                {field("goal", text::GOAL)}
                {field("par", text::PAR)}
                {field("seed", text::SEED)}
            </div>
            {trouble}
            <p class="help">{say(text::PAR_HELP)}</p>
            <div class="row">{Modes::SPELLINGS.iter().map(switch).collect_view()}</div>
        </details>
    }
}
