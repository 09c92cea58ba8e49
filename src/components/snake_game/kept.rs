//! The first page's Snake, with a best score and a game that survives a reload.

use leptos::prelude::*;
use leptos_meta::Title;

use super::SnakeGame;
use super::play::{Play, use_play};
use crate::components::round::Round;
use crate::components::round::best::{Best, Measure, use_best};
use crate::components::round::history::use_history;
use crate::components::round::saved_game::{load_game, use_saving};
use crate::components::round::share::Share;
use crate::components::settings::Settings;
use crate::components::settings::options::GameOptions;
use crate::engine::Recording;
use crate::snake::GameBox;
use crate::text::{self, say};

const SAVED_GAME: &str = "game";

#[component]
pub fn KeptSnake() -> impl IntoView {
    let options = expect_context::<Settings>().game;
    view! {
        <Title text=say(text::TITLE) />
        {move || view! { <WithOptions options=options.get() /> }}
    }
}

#[component]
fn WithOptions(options: GameOptions) -> impl IntoView {
    let (play, best) = use_kept_snake(options);
    let offers = move || view! { <Share round=play.round /> };
    view! { <SnakeGame play best whole_page=true offers /> }
}

/// The game that was left unfinished, or a new one, with all that the browser keeps of it.
pub fn use_kept_snake(options: GameOptions) -> (Play, Best) {
    let combination = options.combination();
    let saved =
        load_game::<GameBox>(SAVED_GAME, |seed| options.with_seed(options.seed.unwrap_or(seed)));
    let deal = move || Recording::new(options.deal());
    let round = Round::new(saved.unwrap_or_else(&deal)).then(deal);
    use_saving(SAVED_GAME, round);
    let best = use_best(combination, round.flow.score, Measure::POINTS);
    use_history(round, best);
    (use_play(round), best)
}
