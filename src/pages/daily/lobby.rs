//! What a player sees of today before the ranked game, and after it.

use leptos::prelude::*;

use super::board::{Practice, warm_up_board};
use super::calendar::Calendar;
use super::client::use_answer;
use super::countdown::{Countdown, Deadline};
use super::groups::MyGroups;
use super::name::Name;
use super::outbox::{Outbox, use_profile};
use super::outcome::Outcome;
use super::record::{Progress, SavedAttempt};
use super::serverless::Serverless;
use super::standings::{DaysTable, PastDays, use_standings};
use super::update::update;
use super::welcome::{PlayerPanel, Welcome};
use crate::browser::subpage::{Subpage, use_subpage};
use crate::components::ui::document::Document;
use crate::rules::daily::api::{Attempt, Challenge, Today};
use crate::text::{self, fill, say};

/// An unranked game, and whether its board is the one that is ranked today.
type Unranked = RwSignal<Option<(Challenge, bool)>>;

#[component]
pub fn Lobby(
    on_attempt: Callback<Attempt>,
    /// The day whose rank was known before this visit.
    seen_day: StoredValue<Option<String>>,
) -> impl IntoView {
    let Outbox { saved, failure, .. } = expect_context();
    let asked = Trigger::new();
    let ask_again = Callback::new(move |()| asked.notify());
    let answer = use_answer::<Today>(move || {
        asked.track();
        "daily".into()
    });
    // An earlier day's result shows only on the visit that brings it.
    let news = move || {
        let saved = saved.get().filter(|saved| saved.progress != Progress::Playing);
        saved.filter(|saved| Some(saved.day()) != seen_day.read_value().as_deref())
    };
    let page = move || match answer.get() {
        None => view! { <p class="message">{say(text::LOADING)}</p> }.into_any(),
        Some(Ok(today)) if today.rules > today.game.rules() => update(today.rules),
        Some(Ok(today)) => {
            view! { <Day today news=Signal::derive(news) on_attempt ask_again /> }.into_any()
        }
        Some(Err(error)) => {
            let outcome = ViewFn::from(move || {
                move || news().map(|saved| view! { <Outcome saved failure=failure.get() /> })
            });
            view! { <Serverless error saved outcome ask_again /> }.into_any()
        }
    };
    view! { <div class="daily">{page}</div> }
}

#[component]
fn Day(
    today: Today,
    news: Signal<Option<SavedAttempt>>,
    on_attempt: Callback<Attempt>,
    ask_again: Callback<()>,
) -> impl IntoView {
    let (subpage, unranked, name) = (use_subpage(".unranked"), Unranked::default(), Name::load());
    let deadline = Deadline::of(&today);
    move || {
        let Some((board, is_secret)) = subpage.is_on().then(|| unranked.get()).flatten() else {
            let today = today.clone();
            return view! { <Overview today deadline news name subpage unranked on_attempt ask_again /> }.into_any();
        };
        let title = say(if is_secret { text::UNRANKED } else { text::WARMING_UP }).to_owned();
        let on_back = Callback::new(move |()| subpage.leave());
        view! { <Practice board is_secret title on_back /> }.into_any()
    }
}

#[component]
fn Overview(
    today: Today,
    deadline: Deadline,
    news: Signal<Option<SavedAttempt>>,
    name: Name,
    subpage: Subpage,
    unranked: Unranked,
    on_attempt: Callback<Attempt>,
    ask_again: Callback<()>,
) -> impl IntoView {
    let (Outbox { saved, failure, .. }, profile) = (expect_context(), use_profile());
    let (day, standings) = (StoredValue::new(today.day.clone()), use_standings(today.day.clone()));
    let play = move |board: Challenge, is_secret| {
        Callback::new(move |()| {
            unranked.set(Some((board.clone(), is_secret)));
            subpage.enter();
        })
    };
    let is_spent = move |saved: &SavedAttempt| {
        saved.progress != Progress::Playing && saved.day() == *day.read_value()
    };
    let outcome = move || match saved.get().filter(is_spent) {
        Some(saved) => {
            let on_again = Some(play(saved.attempt.challenge.clone(), true));
            let standings = Signal::derive(move || standings.get()?.ok());
            Some(view! { <Outcome saved failure=failure.get() standings on_again /> }.into_any())
        }
        None => {
            news.get().map(|saved| view! { <Outcome saved failure=failure.get() /> }.into_any())
        }
    };
    let can_play = Memo::new(move |_| {
        !saved.read().as_ref().is_some_and(|saved| is_spent(saved) || saved.is_unsent())
    });
    let board = warm_up_board(&today);
    let on_warm_up = play(board.clone(), false);
    let days_in_a_row =
        move || saved.with(|_| fill(text::STREAK, &[&profile.streak(&day.read_value())]));
    view! {
        <Document title=text::DAILY>
            <p class="facts">
                <b>{day.get_value()}</b>
                <Countdown deadline ask_again />
                <span data-streak="" prop:textContent=days_in_a_row></span>
            </p>
            {outcome}
            <Show when=move || can_play.get() fallback=move || view! { <PlayerPanel day=day.get_value() name /> }>
                <Welcome board=board.clone() name on_warm_up on_attempt />
            </Show>
            <MyGroups day=day.get_value() name>
                <DaysTable day=day.get_value() standings />
            </MyGroups>
            <Calendar today=day.get_value() />
            <PastDays />
        </Document>
    }
}
