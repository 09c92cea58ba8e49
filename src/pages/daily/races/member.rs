//! A race on a member's own device. It takes the screen by itself, and ends with its results.

use leptos::prelude::*;

use super::entry::use_entry;
use super::game::{RaceGame, StillGame};
use super::results::RaceResults;
use super::timer::{Countdown, Timer};
use super::visit::{Racer, Races, Stage, use_races};
use crate::browser::listener::use_listener;
use crate::components::round::root::Playing;
use crate::components::ui::document::{Document, PageTitle};
use crate::components::ui::notice::{Notice, complaint};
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
    let races = use_races(&group, profile.player().unwrap_or_default(), true);
    use_entry(races);
    use_front_tab(races);
    let (Playing(is_playing), is_dismissed) = (expect_context(), RwSignal::new(false));
    let screen = Memo::new(move |before: Option<&Screen>| {
        let latest = races.results.read().as_ref().map(|results| results.race.clone());
        match (races.racers.read().first(), before) {
            _ if races.connection.end.get().is_some() => Screen::None,
            (Some(racer), Some(same @ Screen::Race(key, _))) if racer.key == *key => same.clone(),
            // The one ranked try of the day is not interrupted.
            (Some(_), Some(Screen::None)) if is_playing.get() && profile.has_game() => Screen::None,
            (Some(racer), _) => Screen::Race(racer.key, latest),
            (None, _) if races.heat.read().is_some() || is_dismissed.get() => Screen::None,
            (None, Some(Screen::Race(_, earlier))) => Screen::Results(latest != *earlier),
            (None, before) => before.cloned().unwrap_or(Screen::None),
        }
    });
    Effect::new(move || {
        on_screen.run(screen.get() != Screen::None);
        is_dismissed.set(false);
    });
    on_cleanup(move || on_screen.run(false));
    let notice = move || match races.trouble() {
        Some(why) if why == text::STILL_TRYING || why == text::NO_SUCH_GROUP => None,
        Some(why) => Some(say(why).to_owned()),
        None if races.stage.get() != Stage::TimeUp && races.racers.read().is_empty() => {
            Some(fill(text::RACE_IS_FULL, &[&MOST_RUNNERS]))
        }
        None => None,
    };
    move || match (screen.get(), races.racers.read_untracked().first().cloned()) {
        (Screen::Race(..), Some(racer)) => view! { <Racing races racer /> }.into_any(),
        (Screen::Results(has_any), _) => {
            let you = Some(member.clone());
            view! {
                <div class="daily">
                    <Document title=text::RACES>
                        {(!has_any).then(|| complaint(say(text::NO_RACE_RESULT)))}
                        <div class="row">
                            <p class="aside" role="status">{say(text::NEXT_RACE_BEGINS_HERE)}</p>
                            <button on:click=move |_| is_dismissed.set(true)>{say(text::TODAYS_CHALLENGE)}</button>
                        </div>
                        {has_any.then(|| view! { <RaceResults races you /> })}
                    </Document>
                </div>
            }
            .into_any()
        }
        _ => view! { <Notice message=notice /> }.into_any(),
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
        (None, _) => name.clone(),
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
            <p class="bar race-bar"><Timer races /> <bdi prop:textContent=standing></bdi></p>
            {game}
            <Show when=is_counting><Countdown races setup=setup.clone() /></Show>
        </div>
    }
}
