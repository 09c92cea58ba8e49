//! The fields of the settings dialog.

use leptos::prelude::*;

use super::Settings;
use super::options::THEMES;
use crate::components::ui::notice::complaint;
use crate::snake::Modes;
use crate::text::{self, LANGUAGES, Phrase, mode_word, say};

const SIZES: &[(&str, &str)] = &[
    ("6x6", "6 × 6"),
    ("10x10", "10 × 10"),
    ("15x15", "15 × 15"),
    ("20x20", "20 × 20"),
    ("30x30", "30 × 30"),
    ("64x64", "64 × 64"),
];
const SPEEDS: &[(&str, Phrase)] = &[
    ("300", text::SPEED_SLOW),
    ("180", text::SPEED_NORMAL),
    ("120", text::SPEED_FAST),
    ("70", text::SPEED_WILD),
    ("turn", text::SPEED_TURN),
];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let settings = expect_context::<Settings>();
    let options = settings.options;
    let size = Signal::derive(move || options.read().game.board.clone());
    let speed = Signal::derive(move || options.read().game.speed.to_string());
    let theme = Signal::derive(move || THEMES[options.read().theme].0.to_owned());
    let seed = move || settings.query.read().get("seed").unwrap_or_default().to_owned();
    let bad_seed = move || {
        let is_bad = options.read().refusals.iter().any(|bad| bad.name == "seed");
        is_bad.then(|| complaint(say(text::BAD_SEED)))
    };
    let language = Signal::derive(move || settings.language.get().value().to_owned());
    let languages = LANGUAGES.map(|(value, _, name)| (value, name)).to_vec();
    let speeds = SPEEDS.iter().map(|&(value, name)| (value, say(name))).collect();
    let themes = THEMES.iter().map(|&(value, name, _)| (value, say(name))).collect();
    let mode = move |&(name, values): &(&'static str, &'static str)| {
        let value =
            Signal::derive(move || settings.query.read().get(name).unwrap_or_default().to_owned());
        let mut choices = vec![("", say(text::AS_THE_LEVEL))];
        choices.extend(Modes::words(values).map(|value| (value, mode_word(value))));
        view! { <Choice name label=mode_word(name) value choices /> }
    };
    view! {
        <div class="fields">
            <Choice name="size" label=say(text::SIZE) value=size choices=SIZES.to_vec() />
            <Choice name="speed" label=say(text::SPEED) value=speed choices=speeds />
            {Modes::SPELLINGS.iter().map(mode).collect_view()}
            <Choice name="theme" label=say(text::THEME) value=theme choices=themes />
            <Choice name="lang" label=say(text::LANGUAGE) value=language choices=languages />
            <label for="setting-seed">{say(text::SEED)}</label>
            <input
                id="setting-seed"
                inputmode="numeric"
                autocomplete="off"
                placeholder=say(text::SEED_RANDOM)
                prop:value=seed
                on:change=move |event| settings.choose("seed", event_target_value(&event).trim())
                aria-describedby="seed-trouble"
            />
            <div id="seed-trouble">{bad_seed}</div>
        </div>
    }
}

/// A list of values and their names. A value that only the address gave joins the list.
#[component]
fn Choice(
    name: &'static str,
    label: &'static str,
    value: Signal<String>,
    choices: Vec<(&'static str, &'static str)>,
) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let options = move || {
        let current = value.get();
        let mut choices: Vec<(&str, &str)> = choices.clone();
        if choices.iter().all(|&(value, _)| value != current) {
            choices.push((&current, &current));
        }
        let option = |&(value, name): &(&str, &str)| {
            let selected = value == current;
            view! { <option value=value.to_owned() prop:selected=selected>{name.to_owned()}</option> }
        };
        choices.iter().map(option).collect_view()
    };
    let id = ["setting-", name].concat();
    view! {
        <label for=id.clone()>{label}</label>
        <select id=id on:change=move |event| settings.choose(name, &event_target_value(&event))>{options}</select>
    }
}
