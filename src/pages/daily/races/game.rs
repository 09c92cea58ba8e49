//! A member's own games in a race. They run here, so a slow line never spoils the steering.

use leptos::prelude::*;

use crate::browser::clock::use_clock;
use crate::components::round::{Phase, Round};
use crate::games::snake::SnakeGame;
use crate::games::snake::play::use_play;
use crate::pages::daily::people::SomeoneElse;
use crate::rules::engine::{Game, Recording};
use crate::rules::race::{AGAIN, Runner};
use crate::rules::snake::write_moves;

/// How long a crash is shown before the next game begins by itself.
const RESTART_MS: u32 = 1500;

/// Plays on from where `runner` stands, and writes each move to it.
#[component]
pub fn RaceGame(runner: ArcRwSignal<Runner>) -> impl IntoView {
    let runner = RwSignal::from(runner);
    let again = move || {
        runner.write().extend(&AGAIN.to_string());
        runner.read_untracked().recording().clone()
    };
    let first: Recording<_> = runner.read_untracked().recording().clone();
    let round = Round::new(first).then(again);
    let (flow, live) = (round.flow, round.live);
    Effect::new(move || {
        let noted = runner.read_untracked().recording().game().ticks();
        if live.game().ticks() > noted {
            runner.write().extend(&write_moves(live.replay().moves().skip(noted as usize)));
        }
    });
    // A game that a reload has interrupted waits for the player, and so does a tab that is hidden.
    let start = move || {
        if flow.phase.get_untracked() != Phase::Paused && !document().hidden() {
            flow.start();
        }
    };
    start();
    use_clock(Memo::new(move |_| flow.phase.get().is_ended().then_some(RESTART_MS)), start);
    // Whoever finds a race under another's name on a shared computer can pause, and hand it over.
    let offers =
        move || (flow.phase.get_untracked() == Phase::Paused).then(|| view! { <SomeoneElse /> });
    view! { <SnakeGame play=use_play(round) whole_page=true offers /> }
}

/// The same board before the start and after the end, when it takes no keys.
#[component]
pub fn StillGame(runner: ArcRwSignal<Runner>) -> impl IntoView {
    let round = Round::new(runner.read_untracked().recording().clone());
    view! { <SnakeGame play=use_play(round) attr:inert=true /> }
}
