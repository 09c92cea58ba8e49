//! The duel as a page and as an embed: a match by the options, with the choice of a rival.

use leptos::prelude::*;

use super::bout::{Bout, use_bout};
use super::game::DuelGame;
use super::kept;
use super::options::{DuelOptions, RIVALS, spelling};
use crate::components::round::Round;
use crate::components::round::history::use_history;
use crate::components::round::host::use_host;
use crate::components::settings::Settings;
use crate::components::ui::document::Named;
use crate::components::ui::notice::Notice;
use crate::rules::duel::{Duel, Tally};
use crate::rules::engine::Recording;
use crate::text::{self, say};

#[component]
pub fn DuelPage() -> impl IntoView {
    let settings = Settings::shared();
    let options = DuelOptions::follow(settings);
    let game = move |options: DuelOptions| {
        let bout = use_match(options, kept::load(options));
        kept::use_keeping(bout, options);
        use_history(bout.round, None);
        let offers = move || view! { {rivals(settings, options)} <a class="button onward" href="#/room">{say(text::INVITE)}</a> };
        view! { <DuelGame bout whole_page=true offers /> }
    };
    view! {
        <Named title=text::DUEL />
        <Notice message=move || DuelOptions::complaint(settings) />
        {move || {
            let options = options.get();
            untrack(|| game(options))
        }}
    }
}

#[component]
pub fn EmbeddedDuel(options: DuelOptions) -> impl IntoView {
    let (settings, bout) = (Settings::shared(), use_match(options, None));
    use_host(bout.round);
    view! { <DuelGame bout whole_page=false offers=move || rivals(settings, options) /> }
}

fn use_match(options: DuelOptions, kept: Option<(Tally, Recording<Duel>)>) -> Bout {
    let (before, first) =
        kept.unwrap_or_else(|| (Tally::default(), Recording::new(options.deal(Tally::default()))));
    let before = RwSignal::new(before);
    let round =
        Round::new(first).then(move || Recording::new(options.deal(before.get_untracked())));
    use_bout(round, before, options.rival)
}

fn rivals(settings: Settings, options: DuelOptions) -> impl IntoView {
    let button = move |(rival, name)| {
        let choose = move |_| settings.choose("rival", spelling(rival));
        view! { <button aria-pressed=(options.rival == rival).to_string() on:click=choose>{say(name)}</button> }
    };
    view! { <div class="rivals" role="group" aria-label=say(text::RIVAL)>{RIVALS.map(button)}</div> }
}
