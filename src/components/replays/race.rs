//! A replay's own board and seed, to play against its ghost.

use std::cmp::Ordering::{Equal, Greater, Less};

use leptos::prelude::*;

use super::ghost::Ghost;
use crate::components::round::history::use_history;
use crate::components::round::share::Share;
use crate::components::round::{Live, Round};
use crate::components::snake_game::SnakeGame;
use crate::components::snake_game::play::use_play;
use crate::engine::{Game, Status, Timeline};
use crate::snake::GameBox;
use crate::text::{self, fill, say};

#[component]
pub fn Race(rival: Timeline<GameBox>) -> impl IntoView {
    let (setup, theirs) = (rival.replay().setup().clone(), rival.game_at(u32::MAX));
    let round = Round::<GameBox>::dealt(move || setup.clone());
    let play = use_play(round);
    use_history(round, None);
    let ghost = Live::new(rival.recording_at(0));
    Effect::new(move || ghost.seek(&rival, round.live.game().ticks()));
    let aim = Memo::new(move |_| verdict(&round.live.game(), &theirs));
    view! {
        <p class="bar">
            <span>{say(text::GHOST)} " " <b data-ghost-score="" prop:textContent=move || ghost.game().score().to_string()></b></span>
            <span class="help" role="status" prop:textContent=move || aim.get()></span>
        </p>
        <SnakeGame play whole_page=true over=move || view! { <Ghost live=ghost /> } offers=move || view! { <Share round /> } />
    }
}

/// What it takes to win, or who has. The higher score wins, and then the fewer ticks.
fn verdict(ours: &GameBox, theirs: &GameBox) -> String {
    let is_ended = ours.status() != Status::Running;
    let phrase = match (ours.score().cmp(&theirs.score()), ours.ticks().cmp(&theirs.ticks())) {
        (Greater, _) => text::GHOST_BEATEN,
        // A ghost that won left no higher score to get.
        _ if !is_ended && theirs.status() == Status::Won => {
            return fill(text::TICKS_TO_BEAT, &[&theirs.score(), &theirs.ticks()]);
        }
        _ if !is_ended => return fill(text::SCORE_TO_BEAT, &[&theirs.score()]),
        (Equal, Less) => text::GHOST_BEATEN,
        (Equal, Equal) => text::RACE_TIED,
        _ => text::GHOST_WON,
    };
    say(phrase).to_owned()
}
