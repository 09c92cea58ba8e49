//! The tile game as a page: its modes, and a game that survives a reload.

use leptos::prelude::*;

use super::game::{TilesGame, use_tiles_best};
use super::options::{TilesOptions, mode_name};
use crate::browser::focus::release_focus;
use crate::components::round::Round;
use crate::components::round::history::use_history;
use crate::components::round::saved_game::{load_game, use_saving};
use crate::components::round::share::Share;
use crate::components::settings::Settings;
use crate::components::ui::document::Named;
use crate::components::ui::notice::Notice;
use crate::engine::Recording;
use crate::text::{self, say};
use crate::tiles::{Mode, Setup, Tiles};

const SAVED_GAME: &str = "tiles.game";

#[component]
pub fn TilesPage() -> impl IntoView {
    let settings = expect_context::<Settings>();
    let options = TilesOptions::follow(settings);
    let button = move |&mode: &Mode| {
        let choose = move |event| {
            settings.choose("mode", mode.name());
            release_focus(&event);
        };
        let pressed = move || (options.get().mode == mode).to_string();
        view! { <button aria-pressed=pressed on:click=choose>{say(mode_name(mode))}</button> }
    };
    view! {
        <Named title=text::TILES />
        <Notice message=move || TilesOptions::complaint(settings) />
        <div class="bar modes">{Mode::ALL.iter().map(button).collect_view()}</div>
        {move || view! { <KeptTiles options=options.get() /> }}
    }
}

#[component]
fn KeptTiles(options: TilesOptions) -> impl IntoView {
    let TilesOptions { mode, seed } = options;
    let saved = load_game::<Tiles>(SAVED_GAME, |saved| Setup::new(mode, seed.unwrap_or(saved)));
    let deal = move || Recording::new(options.deal());
    let round = Round::new(saved.unwrap_or_else(deal)).then(deal);
    use_saving(SAVED_GAME, round);
    let best = use_tiles_best(round);
    use_history(round, best);
    view! { <TilesGame round best whole_page=true offers=move || view! { <Share round /> } /> }
}
