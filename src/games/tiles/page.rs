//! The tile game as a page: its modes, and a game that survives a reload.

use leptos::prelude::*;

use super::game::{TilesGame, use_tiles_best};
use super::options::{TilesOptions, mode_name};
use crate::browser::address::Address;
use crate::components::round::history::use_history;
use crate::components::round::saved_game::{Slot, use_saved_round};
use crate::components::round::share::{NextStep, Share};
use crate::components::settings::Settings;
use crate::components::ui::document::PageTitle;
use crate::components::ui::notice::Notice;
use crate::rules::engine::Recording;
use crate::rules::tiles::{Mode, Setup};
use crate::text::{self, say};

#[component]
pub fn TilesPage() -> impl IntoView {
    let settings = Settings::shared();
    let options = TilesOptions::follow(settings);
    let button = move |&mode: &Mode| {
        let choose = move |_| settings.choose("mode", mode.name());
        let pressed = move || (options.get().mode == mode).to_string();
        view! { <button aria-pressed=pressed on:click=choose>{say(mode_name(mode))}</button> }
    };
    view! {
        <PageTitle title=text::TILES />
        <Notice message=move || TilesOptions::complaint(settings) />
        <div class="bar modes">{Mode::ALL.iter().map(button).collect_view()}</div>
        {move || view! { <SavedTiles options=options.get() /> }}
    }
}

#[component]
fn SavedTiles(options: TilesOptions) -> impl IntoView {
    let TilesOptions { mode, seed } = options;
    let slot = Slot::of(&format!("tiles.{}", mode.name()), seed, "tiles.game");
    let deal = move || Recording::new(options.deal());
    let setup = |saved| Setup::new(mode, seed.unwrap_or(saved));
    let round = use_saved_round(slot, setup, deal).then(deal);
    let best = use_tiles_best(round);
    use_history(round, Some(best));
    let other = Mode::ALL[(mode as usize + 1) % Mode::ALL.len()];
    let words = [text::TRY_ARCADE, text::TRY_CLASSIC, text::TRY_ZEN][other as usize];
    let offers = move || {
        let next = NextStep::to(words, Address::to("tiles", "", "")).choosing("mode", other.name());
        view! { <Share round next /> }
    };
    view! { <TilesGame round best whole_page=true offers /> }
}
