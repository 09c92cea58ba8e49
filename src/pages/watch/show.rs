//! A pilot's game, and the page where a pilot is chosen.

use leptos::prelude::*;

use super::dials::{DialRow, Dials};
use super::flight::use_flight;
use super::plan::Plan;
use crate::components::round::frame::Frame;
use crate::components::round::share::replay_address;
use crate::components::round::{Phase, Root, Round};
use crate::components::settings::Settings;
use crate::components::settings::options::GameOptions;
use crate::components::ui::notice::Notice;
use crate::games::snake::commentary::computers_headline;
use crate::games::snake::food_depth;
use crate::games::snake::picture::SnakePicture;
use crate::rules::snake::{BuiltIn, GameBox, Speed};
use crate::text::{self, fill, say};

/// With `dials` it is the whole page, and starts by itself; elsewhere it waits for Start.
#[component]
pub fn Autopilot(
    mut options: GameOptions,
    #[prop(optional)] pilot: BuiltIn,
    #[prop(optional)] dials: Option<Dials>,
) -> impl IntoView {
    if options.speed == Speed::TURN {
        options.speed = Speed::default();
    }
    let Dials { rate, shows_plan } = dials.unwrap_or_default();
    let flight = use_flight(Round::<GameBox>::dealt(move || options.deal()), pilot, rate);
    let Round { flow, live, .. } = flight.round;
    if dials.is_some() {
        flow.start();
    }
    let watch = move || {
        flow.phase.get_untracked().is_ended().then(|| {
            let address = replay_address(&live.replay().to_code()).to_string();
            view! { <a class="button" href=address>{say(text::WATCH)}</a> }
        })
    };
    let ending = Signal::derive(move || match flight.is_stuck.get() {
        true => Some(text::COMPUTER_STUCK),
        false => live.game().ending().map(computers_headline),
    });
    let keep_clear = Signal::derive(move || match flow.phase.get() {
        Phase::Paused => food_depth(&live.peek()),
        _ => 0,
    });
    let has_plan = Memo::new(move |_| shows_plan.get() && !flow.phase.get().is_ended());
    view! {
        <Frame
            game="snake"
            name=text::WATCH_COMPUTER
            root=Root::new(dials.is_some())
            flow
            best=None
            ending
            keep_clear
            commentary=String::new().into()
            offers=ViewFn::from(watch)
            controls=ViewFn::from(move || dials.map(|dials| view! { <DialRow dials flow /> }))
        >
            <SnakePicture live over=move || move || has_plan.get().then(|| view! { <Plan flight /> }) />
        </Frame>
    }
}

/// The pilot that the address names, and a list to choose another from.
#[component]
pub fn ChosenPilot() -> impl IntoView {
    let (settings, dials) = (Settings::shared(), Dials::default());
    let asked = Memo::new(move |_| settings.query.read().get("pilot").map(str::to_owned));
    let pilot =
        Memo::new(move |_| asked.read().as_deref().and_then(BuiltIn::named).unwrap_or_default());
    let complaint = move || {
        let unknown = asked.get().filter(|name| BuiltIn::named(name).is_none())?;
        Some(fill(
            text::BAD_OPTION,
            &[&"pilot", &unknown, &BuiltIn::ALL.map(BuiltIn::name).join(" | ")],
        ))
    };
    let choose = move |event| {
        settings.address.update(|address| {
            address.query.set("pilot", &event_target_value(&event));
            address.show();
        });
    };
    let option = move |choice: BuiltIn| {
        let caption = match choice {
            BuiltIn::Swift => text::PILOT_SWIFT,
            BuiltIn::Safe => text::PILOT_SAFE,
            BuiltIn::Greedy => text::PILOT_GREEDY,
        };
        view! { <option value=choice.name() prop:selected=move || pilot.get() == choice>{say(caption)}</option> }
    };
    view! {
        <Notice message=complaint />
        <div class="bar">
            <label for="pilot">{say(text::PILOT)}</label>
            <select id="pilot" on:change=choose>{BuiltIn::ALL.map(option)}</select>
        </div>
        {move || view! { <Autopilot options=settings.game.get() pilot=pilot.get() dials /> }}
    }
}
