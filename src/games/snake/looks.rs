//! The snake's colours and the fruits, in the settings dialog.

use leptos::prelude::*;

use crate::components::settings::Settings;
use crate::components::settings::options::{COLOURS, FRUITS, THEMES};
use crate::components::settings::picker::{Choice, Tile};
use crate::games::snake::progress;
use crate::rules::journey::REWARDS;
use crate::text::{self, look_word, say};

/// Themes in which the snake and the food have one look only.
const FIXED_LOOKS: [&str; 3] = ["plain", "lcd", "contrast"];

/// A small picture of a value of `colour` or `fruit`.
pub fn likeness(option: &str, value: &'static str) -> AnyView {
    match option {
        "colour" => view! { <span class="swatch" data-colour=value></span> }.into_any(),
        _ => view! { <span class="fruit" data-fruit=value></span> }.into_any(),
    }
}

#[component]
pub fn LookChoices() -> impl IntoView {
    let options = Settings::shared().options;
    let colour = Signal::derive(move || options.read().colour.to_owned());
    let fruit = Signal::derive(move || options.read().fruit.to_owned());
    let stars = progress::total();
    let tile = |option, value: &'static str| {
        let tile = Tile::new(value, look_word(value), likeness(option, value));
        match REWARDS.iter().find(|&&(.., reward)| reward == value) {
            Some(&(price, ..)) if price > stars => tile.locked(&format!("★\u{a0}{price}")),
            _ => tile,
        }
    };
    let colours = COLOURS.map(|value| tile("colour", value)).into();
    let fruits = FRUITS.map(|value| tile("fruit", value)).into();
    view! {
        <fieldset class="looks" disabled=move || FIXED_LOOKS.contains(&THEMES[options.read().theme].0)>
            <Choice name="colour" label=say(text::SNAKE_COLOUR) value=colour tiles=colours />
            <Choice name="fruit" label=say(text::FRUIT) value=fruit tiles=fruits />
        </fieldset>
    }
}
