//! `#/race/CODE`: play a replay's own board and seed against its ghost.

use leptos::prelude::*;

use super::{Named, dead_end};
use crate::components::ghost::Ghost;
use crate::components::play::use_play;
use crate::components::round::Round;
use crate::components::share::Share;
use crate::components::snake_game::SnakeGame;
use crate::components::text::{self, fill, say};
use crate::engine::{Game, Replay, Timeline, code_in};
use crate::snake::GameBox;

pub fn race_page(code: &str) -> AnyView {
    match Replay::from_code(&code_in(code)).and_then(Timeline::new) {
        Ok(rival) => view! { <Race rival /> }.into_any(),
        Err(error) => dead_end(say(text::code_error(error))),
    }
}

#[component]
fn Race(rival: Timeline<GameBox>) -> impl IntoView {
    let (setup, goal) = (rival.replay().setup().clone(), rival.game_at(u32::MAX).score());
    let round = Round::dealt(move || setup.clone());
    let play = use_play(round);
    let ghost = Memo::new(move |_| rival.game_at(play.game.read().ticks()));
    let aim = move || match round.flow.score.get() > goal {
        true => say(text::GHOST_BEATEN).to_owned(),
        false => fill(text::SCORE_TO_BEAT, &[&goal]),
    };
    view! {
        <Named title=text::RACE />
        <p class="bar">
            <span>{say(text::GHOST)} " " <b data-ghost-score="">{move || ghost.read().score()}</b></span>
            <span class="help">{aim}</span>
        </p>
        <SnakeGame play whole_page=true over=move || view! { <Ghost game=ghost /> } offers=move || view! { <Share round /> } />
    }
}
