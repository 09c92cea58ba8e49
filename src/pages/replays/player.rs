//! A replay to watch, and to take over from at any point.

use leptos::prelude::*;

use super::{Playback, Viewer, use_playback};
use crate::browser::files::download;
use crate::browser::keyboard::use_keys;
use crate::browser::subpage::{Subpage, use_subpage};
use crate::components::round::share::replay_address;
use crate::components::round::{Playable, Round};
use crate::components::settings::Settings;
use crate::components::ui::copy::CopyButton;
use crate::components::ui::notice::Notice;
use crate::rules::engine::{Status, Timeline};
use crate::text::{self, fill, say};

#[component]
pub fn ReplayPlayer<G: Playable>(timeline: Timeline<G>, code: String) -> impl IntoView {
    let playback = use_playback(timeline);
    let taken_over = use_subpage(".take-over");
    let complaint = use_asked_tick(playback);
    let page = move || match taken_over.is_on() {
        true => view! { <TakenOver playback taken_over /> }.into_any(),
        false => view! { <Watching playback taken_over code=code.clone() /> }.into_any(),
    };
    view! { <Notice message=complaint /> {page} }
}

/// Goes to the tick that the address names. Returns what is wrong with that, if anything.
fn use_asked_tick<G: Playable>(playback: Playback<G>) -> impl Fn() -> Option<String> + use<G> {
    let address = Settings::shared().address;
    let asked = Memo::new(move |_| address.read().query.get("tick").map(str::to_owned));
    let tick = move || asked.get()?.parse::<u32>().ok();
    Effect::new(move || {
        if let Some(tick) = tick() {
            playback.seek(tick);
        }
    });
    move || {
        let bad = asked.get().filter(|_| tick().is_none())?;
        Some(fill(text::BAD_OPTION, &[&"tick", &bad, &format!("0 … {}", playback.last)]))
    }
}

#[component]
fn Watching<G: Playable>(
    playback: Playback<G>,
    taken_over: Subpage,
    code: String,
) -> impl IntoView {
    let read = |key: &str| -> Option<fn(Playback<G>)> {
        match key {
            "Space" | "KeyP" => Some(Playback::toggle),
            "ArrowLeft" => Some(|playback| playback.step(false)),
            "ArrowRight" => Some(|playback| playback.step(true)),
            "Home" => Some(|playback| playback.seek(0)),
            "End" => Some(|playback| playback.seek(playback.last)),
            _ => None,
        }
    };
    use_keys(&window(), read, move |act| act(playback));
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
