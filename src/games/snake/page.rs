//! The first page's Snake, with a best score and a game that survives a reload.

use leptos::prelude::*;

use super::SnakeGame;
use super::next_step::next_step;
use super::play::{Play, use_play};
use super::welcome::first_game;
use crate::browser::listener::use_listener;
use crate::components::round::best::{Best, Measure, use_best};
use crate::components::round::history::use_history;
use crate::components::round::saved_game::{Slot, use_saved_round};
use crate::components::round::share::Share;
use crate::components::settings::Settings;
use crate::components::settings::options::GameOptions;
use crate::rules::engine::{Game, Recording};

#[component]
pub fn SnakePage() -> impl IntoView {
    let options = Settings::shared().game;
    move || view! { <WithOptions options=options.get() /> }
}

#[component]
fn WithOptions(options: GameOptions) -> impl IntoView {
    let address = Settings::shared().address;
    let (play, best) = use_saved_snake(options.clone(), false);
    // Start was pressed on the first screen, and the wait for this code was time to get ready.
    use_listener(&window(), "gamebox-pressed-early", move |_| play.skip_beat());
    let offers = move || {
        let next = next_step(&options, address.get_untracked(), play.round.live.peek().score());
        view! { <Share round=play.round next /> }
    };
    view! { <SnakeGame play best whole_page=true offers /> }
}

/// The game that was left unfinished, or a new one, with all that the browser keeps of it.
/// With `recalls_end`, a game that has just ended comes back too.
pub fn use_saved_snake(options: GameOptions, recalls_end: bool) -> (Play, Best) {
    let combination = options.combination();
    let mut slot = Slot::of(&combination, options.seed, "game");
    slot.recalls |= recalls_end;
    let setup = |saved| options.with_seed(options.seed.unwrap_or(saved));
    let round = use_saved_round(slot, setup, || first_game(&options));
    let round = round.then(move || Recording::new(options.deal()));
    let best = use_best(combination, round.flow.score, round.standing, Measure::POINTS);
    use_history(round, Some(best));
    (use_play(round), best)
}
