//! The modes in the settings dialog, and the pictures for them.

use leptos::prelude::*;

use super::introductions::introduction;
use crate::browser::fresh_seed;
use crate::components::settings::Settings;
use crate::components::settings::options::GameOptions;
use crate::components::settings::picker::{Choice, Group, Switch, Tile, drawn};
use crate::components::ui::icon::{self, Icon};
use crate::rules::snake::Modes;
use crate::text::{self, mode_word, say};

const PICTURES: &[(&str, &str)] = &[
    ("edges", "M4 4v3M4 17v3M20 4v3M20 17v3M1 12h8M7 9l3 3-3 3M15 12h8"),
    ("speed-up", "M4 18a9 9 0 1 1 16 0M12 14l5-5"),
    ("peaceful", "M12 20C2 13 2 8 5 5.5s6 0 7 2c1-2 4-4.5 7-2S22 13 12 20"),
    ("portals", "M8 2a2.5 5 0 1 0 .1 0M16 12a2.5 5 0 1 0 .1 0M1 7h7M16 17h7"),
    ("flip", "M4 8h15M16 4l4 4-4 4M20 16H5M8 12l-4 4 4 4"),
    ("runaway", "M15 4a5.5 5.5 0 1 0 .1 0M13 15l-2 4H8M17 15l2 2-1 4h3M2 7h4M3 12h3"),
    ("bricks", "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7"),
    ("poison", "M3 13a9 9 0 0 1 18 0zM10 13l-1 8h6l-1-8M9 9h.1M14 8h.1"),
    ("dark", "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10M18 4v3M16.5 5.5h3"),
];

/// A mode that has no picture gets a snake.
pub fn mode_picture(name: &str) -> &'static str {
    PICTURES.iter().find(|&&(known, _)| known == name).map_or(icon::SNAKE, |&(_, path)| path)
}

#[component]
pub fn ModeChoices() -> impl IntoView {
    let settings = Settings::shared();
    let game = settings.game;
    let (switches, lists): (Vec<_>, Vec<_>) =
        Modes::SPELLINGS.iter().partition(|(_, values)| Modes::words(values).count() == 2);
    let surprise = move |_| {
        let mix = game.read_untracked().modes.surprise(fresh_seed());
        for &(name, _) in Modes::SPELLINGS {
            if mix.value_of(name) != game.read_untracked().modes.value_of(name) {
                settings.choose(name, mix.value_of(name));
            }
        }
    };
    view! {
        <Group label=say(text::MODES)>
            {switches.into_iter().map(|&mode| switch(mode, game)).collect_view()}
            <button class="pick" on:click=surprise>
                <span class="likeness"><Icon path=icon::DICE /></span>
                {say(text::SURPRISE_ME)}
            </button>
        </Group>
        {lists.into_iter().map(|&mode| list(mode, game)).collect_view()}
    }
}

type Spelling = (&'static str, &'static str);

fn switch((name, values): Spelling, game: Memo<GameOptions>) -> impl IntoView {
    let [off, on] = [0, 1].map(|place| Modes::words(values).nth(place).unwrap_or_default());
    let label = mode_word(if on == "on" { name } else { on });
    let tile =
        Tile::new(on, label, drawn(mode_picture(name))).explained(introduction(name).map(say));
    view! { <Switch name off is_on=Signal::derive(move || game.read().modes.value_of(name) == on) tile /> }
}

/// A value that is a number is shown as that many fruits.
fn list((name, values): Spelling, game: Memo<GameOptions>) -> impl IntoView {
    let tile = |value: &'static str| {
        let fruits =
            (0..value.parse().unwrap_or(1)).map(|_| view! { <span class="fruit small"></span> });
        Tile::new(value, mode_word(value), fruits.collect_view())
    };
    let value = Signal::derive(move || game.read().modes.value_of(name).to_owned());
    view! { <Choice name label=mode_word(name) value tiles=Modes::words(values).map(tile).collect() /> }
}
