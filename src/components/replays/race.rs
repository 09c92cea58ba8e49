//! A replay's own board and seed, to play against its ghost.

use leptos::prelude::*;

use super::ghost::Ghost;
use crate::components::round::share::Share;
use crate::components::round::{Live, Round};
use crate::components::snake_game::SnakeGame;
use crate::components::snake_game::play::use_play;
use crate::engine::{Game, Timeline};
use crate::snake::GameBox;
use crate::text::{self, fill, say};

#[component]
pub fn Race(rival: Timeline<GameBox>) -> impl IntoView {
    let (setup, goal) = (rival.replay().setup().clone(), rival.game_at(u32::MAX).score());
    let round = Round::dealt(move || setup.clone());
    let play = use_play(round);
    let ghost = Live::new(rival.recording_at(0));
    Effect::new(move || ghost.seek(&rival, round.live.game().ticks()));
    let aim = move || match round.flow.score.get() > goal {
        true => say(text::GHOST_BEATEN).to_owned(),
        false => fill(text::SCORE_TO_BEAT, &[&goal]),
    };
    view! {
        <p class="bar">
            <span>{say(text::GHOST)} " " <b data-ghost-score="">{move || ghost.game().score()}</b></span>
            <span class="help">{aim}</span>
        </p>
        <SnakeGame play whole_page=true over=move || view! { <Ghost live=ghost /> } offers=move || view! { <Share round /> } />
    }
}
