//! The duel as a page and as an embed: a match by the options, with the choice of a rival.

use leptos::prelude::*;

use super::game::DuelGame;
use super::local::{LocalMatch, use_local_match};
use super::options::{DuelOptions, RIVALS, spelling};
use super::saved;
use crate::components::round::Round;
use crate::components::round::history::use_history;
use crate::components::round::host::use_host;
use crate::components::settings::Settings;
use crate::components::ui::document::PageTitle;
use crate::components::ui::notice::Notice;
use crate::rules::duel::{Duel, Tally};
use crate::rules::engine::Recording;
use crate::text::{self, say};

#[component]
pub fn DuelPage() -> impl IntoView {
    let settings = Settings::shared();
    let options = DuelOptions::follow(settings);
    let game = move |options: DuelOptions| {
        let local = use_match(options, saved::load(options));
        saved::use_autosave(local, options);
        use_history(local.round, None);
        let offers = move || view! { {rivals(settings, options)} <a class="button onward" href="#/room">{say(text::INVITE)}</a> };
        view! { <DuelGame local whole_page=true offers /> }
    };
    view! {
        <PageTitle title=text::DUEL />
        <Notice message=move || DuelOptions::complaint(settings) />
        {move || {
            let options = options.get();
            untrack(|| game(options))
        }}
    }
}

#[component]
pub fn EmbeddedDuel(options: DuelOptions) -> impl IntoView {
    let (settings, local) = (Settings::shared(), use_match(options, None));
    use_host(local.round);
    view! { <DuelGame local whole_page=false offers=move || rivals(settings, options) /> }
}

fn use_match(options: DuelOptions, saved: Option<(Tally, Recording<Duel>)>) -> LocalMatch {
    let (before, first) =
        saved.unwrap_or_else(|| (Tally::default(), Recording::new(options.deal(Tally::default()))));
    let before = RwSignal::new(before);
    let round =
        Round::new(first).then(move || Recording::new(options.deal(before.get_untracked())));
    use_local_match(round, before, options.rival)
}

fn rivals(settings: Settings, options: DuelOptions) -> impl IntoView {
    let button = move |(rival, name)| {
        let choose = move |_| settings.choose("rival", spelling(rival));
        view! { <button aria-pressed=(options.rival == rival).to_string() on:click=choose>{say(name)}</button> }
    };
    view! { <div class="rivals" role="group" aria-label=say(text::RIVAL)>{RIVALS.map(button)}</div> }
}
