//! `#/tiles`: Don't Tap the White Tile.

use leptos::prelude::*;

use super::Named;
use crate::browser::fresh_seed;
use crate::components::history::use_history;
use crate::components::notice::Notice;
use crate::components::round::Round;
use crate::components::saved_game::{load_game, use_saving};
use crate::components::settings::Settings;
use crate::components::share::Share;
use crate::components::text::{self, say};
use crate::components::tiles_game::{TilesGame, mode_name, read_mode, use_tiles_best};
use crate::engine::Recording;
use crate::tiles::{Mode, Setup, Tiles};

const SAVED_GAME: &str = "tiles.game";

#[component]
pub fn TilesPage() -> impl IntoView {
    let settings = expect_context::<Settings>();
    let read = move || read_mode(settings.query.read().get("mode"));
    let chosen = Memo::new(move |_| (read().0, settings.game.read().seed));
    let button = move |&mode: &Mode| {
        let choose = move |event| {
            settings.choose("mode", mode.name());
            crate::browser::keyboard::release_focus(&event);
        };
        let pressed = move || (chosen.get().0 == mode).to_string();
        view! { <button aria-pressed=pressed on:click=choose>{say(mode_name(mode))}</button> }
    };
    view! {
        <Named title=text::TILES />
        <Notice message=move || read().1 />
        <div class="bar modes">{Mode::ALL.iter().map(button).collect_view()}</div>
        {move || view! { <KeptTiles mode=chosen.get().0 seed=chosen.get().1 /> }}
    }
}

#[component]
fn KeptTiles(mode: Mode, seed: Option<u32>) -> impl IntoView {
    let saved = load_game::<Tiles>(SAVED_GAME, |saved| Setup::new(mode, seed.unwrap_or(saved)));
    let deal = move || Recording::new(Setup::new(mode, seed.unwrap_or_else(fresh_seed)));
    let round = Round::new(saved.unwrap_or_else(deal)).then(deal);
    use_saving(SAVED_GAME, round);
    let best = use_tiles_best(round);
    use_history(round, best);
    view! { <TilesGame round best whole_page=true offers=move || view! { <Share round /> } /> }
}
