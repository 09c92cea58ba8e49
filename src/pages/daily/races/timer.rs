//! A race's clock, and a line about each of its modes.

use leptos::prelude::*;

use super::visit::{Races, Stage};
use crate::games::snake::modes::introduction;
use crate::rules::snake::Setup;
use crate::text::{self, fill, say};

/// A screen reader hears when this many seconds are left.
const WARNINGS: [i64; 3] = [60, 30, 10];

#[component]
pub fn Timer(races: Races) -> impl IntoView {
    let shown = move || match races.stage.get() {
        Stage::Countdown(seconds) => fill(text::RACE_BEGINS_IN, &[&seconds]),
        Stage::Running(seconds) => format!("{}:{:02}", seconds / 60, seconds % 60),
        Stage::TimeUp => say(text::TIME_UP).to_owned(),
    };
    let spoken = move || match races.stage.get() {
        Stage::Running(seconds) if WARNINGS.contains(&seconds) => {
            fill(text::SECONDS_LEFT, &[&seconds])
        }
        Stage::Running(_) => String::new(),
        _ => shown(),
    };
    view! {
        <span class="race-clock">
            <b role="timer" prop:textContent=shown></b>
            <span class="unseen" role="status" prop:textContent=spoken></span>
        </span>
    }
}

/// What lies over the boards until the race begins.
#[component]
pub fn Countdown(races: Races, setup: Setup) -> impl IntoView {
    let lines = setup.modes.unusual().filter_map(|(mode, _)| introduction(mode));
    let count = move || match races.stage.get() {
        Stage::Countdown(seconds) => seconds.to_string(),
        _ => String::new(),
    };
    view! {
        <div class="race-countdown">
            <b aria-hidden="true" prop:textContent=count></b>
            <p>{say(text::RACE_RULE)}</p>
            {lines.map(|line| view! { <p>{say(line)}</p> }).collect_view()}
        </div>
    }
}
