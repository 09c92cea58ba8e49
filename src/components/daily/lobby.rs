//! What a player sees of today before the ranked game, and after it.

use js_sys::Date;
use leptos::prelude::*;

use super::client::{Failure, use_answer};
use super::entry::{NameForm, Outcome, Practice};
use super::record::{Kept, Stage, streak};
use super::standings::{Countdown, PastDays, Standings};
use super::update::update;
use crate::browser::detour::use_detour;
use crate::components::snake_game::thumbnail::Thumbnail;
use crate::components::ui::document::Document;
use crate::daily::api::{Attempt, Today};
use crate::daily::generate_level;
use crate::engine::Portable;
use crate::snake::{GameBox, Setup};
use crate::text::{self, fill, say};

#[component]
pub fn Lobby(
    kept: RwSignal<Option<Kept>>,
    failure: RwSignal<Option<Failure>>,
    on_attempt: Callback<Attempt>,
    /// The day whose rank was known before this visit.
    seen_day: StoredValue<Option<String>>,
) -> impl IntoView {
    let asked = Trigger::new();
    let ask_again = Callback::new(move |()| asked.notify());
    let answer = use_answer::<Today>(move || {
        asked.track();
        String::new()
    });
    // An earlier day's result shows only on the visit that brings it.
    let outcome = move |today: Option<&str>| {
        let is_news = |kept: &Kept| {
            Some(kept.day()) == today || Some(kept.day()) != seen_day.read_value().as_deref()
        };
        let kept = kept.get().filter(|kept| kept.stage != Stage::Playing).filter(is_news)?;
        Some(view! { <Outcome kept failure=failure.get() /> })
    };
    let open = move |today: Today| {
        let day = StoredValue::new(today.day.clone());
        // An attempt with no move yet goes on only on its own day; after that it is dropped.
        let unplayed = kept.get().filter(|kept| {
            kept.stage == Stage::Playing
                && kept.day() == today.day
                && kept.attempt.challenge.setup().is_some()
        });
        Effect::new(move |_| unplayed.clone().map(|kept| on_attempt.run(kept.attempt)));
        let is_done = |kept: &Kept, day: &str| kept.day() == day || kept.is_unsent();
        let can_play = Memo::new(move |_| {
            !kept.read().as_ref().is_some_and(|kept| is_done(kept, &day.read_value()))
        });
        let ranked_day = Signal::derive(move || kept.with(|_| day.get_value()));
        view! {
            <Document title=text::DAILY>
                <p class="facts">
                    <b>{day.get_value()}</b>
                    <Countdown today ask_again />
                    <span data-streak="" prop:textContent=move || fill(text::STREAK, &[&streak(&ranked_day.get())])></span>
                </p>
                {move || outcome(Some(&day.get_value()))}
                {move || can_play.get().then(|| view! { <NameForm on_attempt /> })}
                <Standings day=ranked_day />
                <PastDays />
            </Document>
        }
    };
    let page = move || match answer.get() {
        None => view! { <p class="message">{say(text::LOADING)}</p> }.into_any(),
        Some(Ok(today)) if today.rules > GameBox::RULES => update(today.rules),
        Some(Ok(today)) => untrack(|| open(today)).into_any(),
        Some(Err(trouble)) => {
            let outcome = ViewFn::from(move || move || outcome(None));
            view! { <Serverless trouble kept outcome ask_again /> }.into_any()
        }
    };
    view! { <div class="daily">{page}</div> }
}

/// With no server there is still a board for the day, made from the date.
#[component]
fn Serverless(
    trouble: Failure,
    kept: RwSignal<Option<Kept>>,
    outcome: ViewFn,
    ask_again: Callback<()>,
) -> impl IntoView {
    let now = Date::new_0();
    let seed = now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date();
    let setup = move || Setup::new(generate_level(seed), seed);
    let message =
        if trouble == Failure::NoServer { say(text::NO_SERVER).into() } else { trouble.message() };
    let practising = use_detour(".preview .primary");
    // A result that gets through shows that the server is back. An unranked game may finish first.
    let is_unsent = move || kept.read().as_ref().is_some_and(Kept::is_unsent);
    let was_unsent = untrack(is_unsent);
    Effect::new(move || {
        if was_unsent && !is_unsent() && !practising.is_on() {
            ask_again.run(());
        }
    });
    move || {
        if practising.is_on() {
            return view! { <Practice setup=setup() on_back=Callback::new(move |()| practising.leave()) /> }.into_any();
        }
        let (message, outcome) = (message.clone(), outcome.clone());
        view! {
            <Document title=text::DAILY>
                {outcome.run()}
                <div class="panel preview">
                    <p role="status">{message}</p>
                    <Thumbnail setup=setup() />
                    <div class="row">
                        <button class="primary" on:click=move |_| practising.enter()>{say(text::PLAY_UNRANKED)}</button>
                        <button on:click=move |_| ask_again.run(())>{say(text::TRY_AGAIN)}</button>
                    </div>
                </div>
            </Document>
        }
        .into_any()
    }
}
