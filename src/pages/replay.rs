//! `#/replay/CODE`: watch a game, or take over from any point of it.

use leptos::prelude::*;

use super::{Named, dead_end};
use crate::browser::focus::use_refocus;
use crate::browser::keyboard::use_keys;
use crate::components::copy::CopyButton;
use crate::components::round::Round;
use crate::components::share::{SaveFile, replay_address};
use crate::components::text::{self, say};
use crate::components::viewer::{Playback, Viewer, Watchable, use_playback};
use crate::engine::{CodeError, Kind, Replay, Status, Timeline, by_game, code_in};
use crate::snake::GameBox;
use crate::tiles::Tiles;

pub fn replay_page(code: &str) -> AnyView {
    let page = by_game(&code_in(code), open::<GameBox>, open::<Tiles>);
    page.unwrap_or_else(|error| dead_end(say(text::code_error(error))))
}

fn open<G: Watchable>(code: &str) -> Result<AnyView, CodeError> {
    let playback = use_playback(Timeline::<G>::new(Replay::from_code(code)?)?);
    let code = code.to_owned();
    let taken_over = RwSignal::new(false);
    use_refocus(taken_over);
    let page = move || match taken_over.get() {
        true => view! { <TakenOver playback taken_over /> }.into_any(),
        false => view! { <Watching playback taken_over code=code.clone() /> }.into_any(),
    };
    Ok((view! { <Named title=text::REPLAY /> }, page).into_any())
}

#[component]
fn Watching<G: Watchable>(
    playback: Playback<G>,
    taken_over: RwSignal<bool>,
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
        taken_over.set(true);
    };
    let offers = move || {
        let race = view! { <a class="button" href=format!("#/race/{code}")>{say(text::RACE)}</a> };
        view! {
            <button disabled=move || playback.game.read().status() != Status::Running on:click=take_over>
                {say(text::TAKE_OVER)}
            </button>
            {(G::KIND == Kind::Snake).then_some(race)}
            <CopyButton label=text::COPY_LINK content=replay_address(&code).link() />
            <SaveFile code=code.clone() />
        }
    };
    view! { <Viewer playback offers /> }
}

#[component]
fn TakenOver<G: Watchable>(playback: Playback<G>, taken_over: RwSignal<bool>) -> impl IntoView {
    let deal = move || playback.timeline.read_value().recording_at(playback.tick.get_untracked());
    view! {
        <div class="bar"><button on:click=move |_| taken_over.set(false)>{say(text::BACK_TO_REPLAY)}</button></div>
        {G::playable(Round::new(deal()).then(deal))}
    }
}
