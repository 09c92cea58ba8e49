//! The first page as it looks before its code has arrived, drawn at build time by its own components.
//!
//! There is no browser then, and Leptos runs no effects. So whatever these components want of the
//! browser, they must ask for inside an effect.

use leptos::prelude::*;

use super::header::Header;
use crate::browser::address::Address;
use crate::components::round::Round;
use crate::components::round::best::{Measure, use_best};
use crate::components::settings::{Settings, themed};
use crate::games::snake::SnakeGame;
use crate::games::snake::play::use_play;
use crate::games::snake::welcome::welcoming_game;
use crate::rules::snake::CellSet;
use crate::text::LANGUAGES;

/// A `<template>` for each language. `public/early.js` shows one.
pub fn first_screens() -> String {
    let template = |language| {
        let html = Owner::new().with(|| screen(language).to_html());
        format!(r#"<template id="first-{language}">{html}</template>"#)
    };
    LANGUAGES.map(|(language, ..)| template(language)).concat()
}

fn screen(language: &str) -> impl IntoView {
    let address = RwSignal::new(Address::to("", "lang", language));
    let settings = Settings::detached(address);
    provide_context(settings);
    provide_context(settings.language.get_untracked());
    let round = Round::new(welcoming_game(&settings.game.read_untracked()));
    let best = use_best(String::new(), round.flow.score, round.standing, Measure::POINTS);
    // The food waits for the page, which picks the seed.
    round.live.signals.core.show_ground(round.live.peek().board(), &CellSet::default());
    let content = view! {
        <Header address />
        <main><SnakeGame play=use_play(round) best whole_page=true /></main>
    };
    themed(settings, content)
}
