//! Snake with a pilot in place of the keys.

use leptos::prelude::*;

use super::commentary::computers_headline;
use super::picture::SnakePicture;
use crate::browser::clock::use_clock;
use crate::components::round::frame::Frame;
use crate::components::round::share::replay_address;
use crate::components::round::{Root, Round};
use crate::components::settings::Settings;
use crate::components::settings::options::GameOptions;
use crate::components::ui::notice::Notice;
use crate::engine::Game;
use crate::snake::{GameBox, Greedy, Pilot, Safe, Speed};
use crate::text::{self, fill, say};

/// As the whole page it starts by itself; elsewhere it waits for Start.
#[component]
pub fn Autopilot(mut options: GameOptions, greedy: bool, whole_page: bool) -> impl IntoView {
    if options.speed == Speed::TURN {
        options.speed = Speed::default();
    }
    let round = Round::<GameBox>::dealt(move || options.deal());
    let (flow, live) = (round.flow, round.live);
    let pilot: StoredValue<Box<dyn Pilot + Send + Sync>> = StoredValue::new(Box::new(Greedy));
    use_clock(Memo::new(move |_| flow.period()), move || {
        if live.peek().ticks() == 0 && !greedy {
            pilot.set_value(Box::new(Safe::new(&live.peek())));
        }
        let chosen = pilot.write_value().steer(&live.peek());
        round.step(chosen);
    });
    if whole_page {
        flow.start();
    }
    let watch = move || {
        flow.phase.get_untracked().is_ended().then(|| {
            let address = replay_address(&live.replay().to_code()).to_string();
            view! { <a class="button" href=address>{say(text::WATCH)}</a> }
        })
    };
    view! {
        <Frame
            game="snake"
            name=text::WATCH_COMPUTER
            root=Root::new(whole_page)
            flow
            best=None
            ending=Signal::derive(move || live.game().ending().map(computers_headline))
            keep_clear=0.into()
            commentary=String::new().into()
            offers=ViewFn::from(watch)
            controls=ViewFn::default()
        >
            <SnakePicture live />
        </Frame>
    }
}

/// The pilot that the address names, and a list to choose another from.
#[component]
pub fn ChosenPilot() -> impl IntoView {
    let settings = Settings::shared();
    let pilot = Memo::new(move |_| {
        settings.query.read().get("pilot").unwrap_or("safe").to_ascii_lowercase()
    });
    let greedy = move || pilot.get() == "greedy";
    let complaint = move || {
        let is_known = greedy() || pilot.get() == "safe";
        (!is_known).then(|| fill(text::BAD_OPTION, &[&"pilot", &pilot.get(), &"safe | greedy"]))
    };
    let choose = move |event| {
        settings.address.update(|address| {
            address.query.set("pilot", &event_target_value(&event));
            address.show();
        });
    };
    view! {
        <Notice message=complaint />
        <div class="bar">
            <label for="pilot">{say(text::PILOT)}</label>
            <select id="pilot" on:change=choose>
                <option value="safe">{say(text::PILOT_SAFE)}</option>
                <option value="greedy" prop:selected=greedy>{say(text::PILOT_GREEDY)}</option>
            </select>
        </div>
        {move || view! { <Autopilot options=settings.game.get() greedy=greedy() whole_page=true /> }}
    }
}
