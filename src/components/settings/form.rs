//! The settings dialog: a game's own choices, and round them those that every page has.

use leptos::prelude::*;

use super::Settings;
use super::control_choices::ControlChoices;
use super::options::THEMES;
use super::picker::{Choice, Group, Switch, Tile, drawn};
use crate::browser::vibration::can_vibrate;
use crate::components::ui::icon;
use crate::components::ui::notice::complaint;
use crate::text::{self, LANGUAGES, Phrase, say};

/// The choices of the game that the page shows.
pub struct GameChoices {
    pub view: AnyView,
    /// The options that "Back to classic" forgets, besides the theme and the seed. With none,
    /// there is no such button.
    pub options: Vec<&'static str>,
}

/// `children` go under Advanced, which is there only if the page `takes_seed`.
#[component]
pub fn SettingsForm(
    game: Option<GameChoices>,
    takes_seed: bool,
    children: Children,
) -> impl IntoView {
    let settings = Settings::shared();
    let options = settings.options;
    let theme = Signal::derive(move || THEMES[options.read().theme].0.to_owned());
    let swatch = |&(theme, name, _): &(&'static str, Phrase, _)| {
        Tile::new(theme, say(name), view! { <span class="swatch" data-theme=theme></span> })
    };
    let language = Signal::derive(move || settings.language.get().value().to_owned());
    let tongue = |(value, tag, name)| {
        Tile::new(value, name, view! { <b lang=tag>{if value == "zh" { "文" } else { value }}</b> })
    };
    let shakes = Signal::derive(move || options.read().vibration);
    let vibration = can_vibrate().then(|| {
        let tile = Tile::new("on", say(text::VIBRATION), drawn(icon::VIBRATION));
        view! { <Switch name="vibration" off="off" is_on=shakes tile /> }
    });
    let (own, mut forgotten) =
        game.map_or((None, Vec::new()), |game| (Some(game.view), game.options));
    let has_classic = !forgotten.is_empty();
    forgotten.extend(["theme", "seed"]);
    view! {
        {own}
        <Choice name="theme" label=say(text::THEME) value=theme tiles=THEMES.iter().map(swatch).collect() />
        {has_classic.then(|| view! { <button on:click=move |_| settings.forget(&forgotten)>{say(text::BACK_TO_CLASSIC)}</button> })}
        <div class="pair">
            <Choice name="lang" label=say(text::LANGUAGE) value=language tiles=LANGUAGES.map(tongue).into() />
            <Group label=say(text::FEEL)>
                <Switch name="sound" off="off" is_on=settings.sound.into() tile=Tile::new("on", say(text::SOUND), drawn(icon::SOUND)) />
                {vibration}
            </Group>
        </div>
        <details class="controls">
            <summary>{say(text::CONTROLS)}</summary>
            <ControlChoices />
        </details>
        <a class="button" href="#/saves">{say(text::SAVES)}</a>
        <details class="advanced" hidden=!takes_seed>
            <summary>{say(text::ADVANCED)}</summary>
            <div class="fields"><Seed /> {children()}</div>
        </details>
    }
}

#[component]
fn Seed() -> impl IntoView {
    let settings = Settings::shared();
    let seed = move || settings.query.read().get("seed").unwrap_or_default().to_owned();
    let error = move || {
        let is_bad = settings.options.read().refusals.iter().any(|bad| bad.name == "seed");
        is_bad.then(|| complaint(say(text::BAD_SEED)))
    };
    view! {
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
        <div id="seed-trouble">{error}</div>
    }
}
