//! A race on a member's own device. It takes the screen by itself, and ends with its results.

use leptos::prelude::*;

use super::entry::use_entry;
use super::game::{RaceGame, StillGame};
use super::results::RaceResults;
use super::timer::{Countdown, Timer};
use super::visit::{Racer, Races, Stage, tab_key, use_races};
use crate::browser::listener::use_listener;
use crate::browser::tab;
use crate::components::round::root::Playing;
use crate::components::ui::document::{Document, PageTitle};
use crate::components::ui::notice::complaint;
use crate::pages::daily::people::SomeoneElse;
use crate::pages::daily::profile::Profile;
use crate::pages::online::End;
use crate::rules::duel::room::api::CloseReason;
use crate::rules::race::api::{MOST_RUNNERS, Place};
use crate::text::{self, fill, say};

#[derive(Clone, PartialEq)]
enum Screen {
    /// The daily's page is shown.
    None,
    /// With the racer's key, and the id of the last race that had results before this one.
    Race(u32, Option<String>),
    /// With whether there are any for the race that was played.
    Results(bool),
}

#[component]
pub fn MembersRace(
    profile: Profile,
    group: String,
    member: String,
    /// Is told whether this has the screen.
    on_screen: Callback<bool>,
) -> impl IntoView {
    let races = use_races(&group, profile.player().unwrap_or_default(), Some(member.clone()));
    use_entry(races);
    use_front_tab(races);
    let member = StoredValue::new(member);
    let latest = move || races.results.read().as_ref().map(|results| results.race.clone());
    // The tab keeps a race's log until its results are dismissed, so a reload brings them back.
    let log_key = move || Some(tab_key(&latest()?, &member.read_value()));
    let are_awaited = move || {
        let log = log_key().and_then(|key| tab::load(&key)).unwrap_or_default();
        !log.is_empty() && races.has_current_results()
    };
    let (Playing(is_playing), is_dismissed) = (expect_context(), RwSignal::new(false));
    let dismiss = Callback::new(move |()| {
        log_key().inspect(|key| tab::save(key, ""));
        is_dismissed.set(true);
    });
    let screen = Memo::new(move |before: Option<&Screen>| {
        match (races.racers.read().first(), before.unwrap_or(&Screen::None)) {
            _ if races.connection.end.get().is_some() => Screen::None,
            (Some(racer), same @ Screen::Race(key, _)) if racer.key == *key => same.clone(),
            // The one ranked try of the day is not interrupted.
            (_, Screen::None) if is_playing.get() && profile.has_game() => Screen::None,
            (Some(racer), _) => Screen::Race(racer.key, latest()),
            (None, _) if races.heat.read().is_some() || is_dismissed.get() => Screen::None,
            (None, Screen::Race(_, earlier)) => Screen::Results(latest() != *earlier),
            (None, Screen::None) if are_awaited() => Screen::Results(true),
            (None, before) => before.clone(),
        }
    });
    Effect::new(move || {
        on_screen.run(screen.get() != Screen::None);
        is_dismissed.set(false);
    });
    on_cleanup(move || on_screen.run(false));
    let notice = move || match races.trouble() {
        // The daily's own page says when the server or the group has gone.
        Some(why) if why == text::STILL_TRYING || why == text::NO_SUCH_GROUP => String::new(),
        Some(why) => say(why).to_owned(),
        None if races.is_full() => fill(text::RACE_IS_FULL, &[&MOST_RUNNERS]),
        None => String::new(),
    };
    move || {
        match (screen.get(), races.racers.read_untracked().first().cloned()) {
        (Screen::Race(..), Some(racer)) => view! { <Racing races racer /> }.into_any(),
        (Screen::Results(has_any), _) => {
            view! { <AfterRace races member=member.get_value() has_any dismiss /> }.into_any()
        }
        _ => view! { <p class="race-notice" class:passing=move || races.trouble() == Some(text::RACES_ELSEWHERE) role="status" prop:textContent=notice></p> }.into_any(),
    }
    }
}

#[component]
fn AfterRace(races: Races, member: String, has_any: bool, dismiss: Callback<()>) -> impl IntoView {
    view! {
        <div class="daily">
            <Document title=text::RACES>
                <p role="status">{say(text::NEXT_RACE_BEGINS_HERE)}</p>
                {match has_any {
                    true => view! { <RaceResults races you=Some(member) /> }.into_any(),
                    false => complaint(say(text::NO_RACE_RESULT)),
                }}
                <div class="row">
                    <button on:click=move |_| dismiss.run(())>{say(text::TODAYS_CHALLENGE)}</button>
                    <SomeoneElse />
                </div>
            </Document>
        </div>
    }
}

/// Of a member's tabs, the one that they turn to is the one that races.
fn use_front_tab(races: Races) {
    let take_over = move |_: &_| {
        let is_replaced =
            races.connection.end.get_untracked() == Some(End::Closed(CloseReason::Replaced));
        if is_replaced && !document().hidden() {
            races.connection.enter();
        }
    };
    for event in ["focus", "pointerdown", "keydown"] {
        use_listener(&window(), event, take_over);
    }
    use_listener(&document(), "visibilitychange", take_over);
}

#[component]
fn Racing(races: Races, racer: Racer) -> impl IntoView {
    let Racer { name, runner, .. } = racer;
    let (own, setup) =
        (runner.clone(), runner.read_untracked().recording().replay().setup().clone());
    let best = Memo::new(move |_| own.read().best().score);
    let standing = move || match (races.trouble(), races.place.get()) {
        (Some(trouble), _) => say(trouble).to_owned(),
        (None, Some(Place { rank, runners })) if best.get() > 0 => {
            fill(text::BEST_AND_PLACE, &[&best.get(), &rank, &runners])
        }
        (None, _) => String::new(),
    };
    let is_running = Memo::new(move |_| matches!(races.stage.get(), Stage::Running(_)));
    let is_counting = move || matches!(races.stage.get(), Stage::Countdown(_));
    let game = move || {
        let runner = runner.clone();
        if is_running.get() {
            view! { <RaceGame runner /> }.into_any()
        } else {
            view! { <StillGame runner /> }.into_any()
        }
    };
    window().scroll_to_with_x_and_y(0.0, 0.0);
    view! {
        <PageTitle title=text::RACES />
        <div class="daily" data-race="">
            <p class="bar race-bar"><Timer races /> <span><bdi>{name}</bdi> <small prop:textContent=standing></small></span></p>
            {game}
            <Show when=is_counting><Countdown races setup=setup.clone() /></Show>
        </div>
    }
}
