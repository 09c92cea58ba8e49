//! A replay to watch, and to take over from at any point.

use leptos::prelude::*;

use super::{Playback, Viewer, use_playback};
use crate::browser::files::download;
use crate::browser::keyboard::use_keys;
use crate::browser::subpage::{Subpage, use_subpage};
use crate::components::round::share::replay_address;
use crate::components::round::{Playable, Round};
use crate::components::ui::copy::CopyButton;
use crate::rules::engine::{Status, Timeline};
use crate::text::{self, say};

#[component]
pub fn ReplayPlayer<G: Playable>(timeline: Timeline<G>, code: String) -> impl IntoView {
    let playback = use_playback(timeline);
    let taken_over = use_subpage(".take-over");
    move || match taken_over.is_on() {
        true => view! { <TakenOver playback taken_over /> }.into_any(),
        false => view! { <Watching playback taken_over code=code.clone() /> }.into_any(),
    }
}

#[component]
fn Watching<G: Playable>(
    playback: Playback<G>,
    taken_over: Subpage,
    code: String,
) -> impl IntoView {
    let read = |key: &str| match key {
        "Space" | "KeyP" => Some(None),
        "ArrowLeft" => Some(Some(false)),
        "ArrowRight" => Some(Some(true)),
        _ => None,
    };
    use_keys(&window(), read, move |step| {
        step.map_or_else(|| playback.toggle(), |way| playback.step(way))
    });
    let take_over = move |_| {
        playback.stop();
        taken_over.enter();
    };
    let offers = move || {
        let race = G::HAS_RACES.then(
            || view! { <a class="button" href=format!("#/race/{code}")>{say(text::RACE)}</a> },
        );
        let file = format!("{code}\n");
        let save = move |_| drop(download("gamebox-replay.txt", &file));
        view! {
            <button class="take-over" disabled=move || playback.live.game().status() != Status::Running on:click=take_over>
                {say(text::TAKE_OVER)}
            </button>
            {race}
            <CopyButton label=text::COPY_LINK content=replay_address(&code).link() />
            <button on:click=save>{say(text::SAVE_FILE)}</button>
        }
    };
    view! { <Viewer playback offers /> }
}

#[component]
fn TakenOver<G: Playable>(playback: Playback<G>, taken_over: Subpage) -> impl IntoView {
    let deal = move || playback.timeline.read_value().recording_at(playback.tick());
    let round = Round { is_own: playback.tick() == 0, ..Round::new(deal()).then(deal) };
    view! {
        <div class="bar"><button on:click=move |_| taken_over.leave()>{say(text::BACK_TO_REPLAY)}</button></div>
        {G::playable(round)}
    }
}
