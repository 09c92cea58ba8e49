//! What comes before and after the ranked game: the name, the result, and practice.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::SubmitEvent;

use super::client::{Failure, enrol, in_our_words};
use super::record::{self, Kept, Stage};
use crate::browser::address::Address;
use crate::components::round::{Playable, Round};
use crate::components::ui::copy::CopyButton;
use crate::components::ui::notice::complaint;
use crate::daily::api::{Attempt, Enrolment, Placing};
use crate::daily::clean_name;
use crate::snake::{GameBox, Setup};
use crate::text::{self, fill, say};

#[component]
pub fn NameForm(on_attempt: Callback<Attempt>) -> impl IntoView {
    let (name, trouble, busy) =
        (RwSignal::new(record::name()), RwSignal::new(None), RwSignal::new(false));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (Ok(name), Some(player)) = (clean_name(&name.get()), record::player()) else {
            return trouble.set(Some(say(text::BAD_NAME).to_owned()));
        };
        record::keep_name(&name);
        busy.set(true);
        spawn_local(async move {
            let answer = enrol(&Enrolment { player, name }).await;
            if busy.try_set(false).is_some() {
                return;
            }
            match answer {
                Ok(attempt) => on_attempt.run(attempt),
                Err(Failure::Refused { status: 409, .. }) => {
                    trouble.set(Some(say(text::ALREADY_PLAYED).into()))
                }
                Err(failure) => trouble.set(Some(failure.message())),
            }
        });
    };
    view! {
        <form class="panel" on:submit=submit>
            <p>{say(text::DAILY_INTRO)}</p>
            <label for="daily-name">{say(text::YOUR_NAME)}</label>
            <div class="row opener">
                <input id="daily-name" autocomplete="nickname" dir="auto" bind:value=name />
                <button class="primary" disabled=busy>{say(text::PLAY_TODAY)}</button>
            </div>
            {move || trouble.get().map(complaint)}
        </form>
    }
}

#[component]
pub fn Outcome(kept: Kept, failure: Option<Failure>) -> impl IntoView {
    let day = kept.day().to_owned();
    match (kept.stage, failure) {
        (Stage::Placed { placing: Placing { score, rank }, .. }, _) => {
            let line = fill(
                text::SHARE_LINE,
                &[&day, &score, &rank, &Address::to("daily", "", "").link()],
            );
            view! {
                <div class="panel placing">
                    <p class="help">{fill(text::DAILY_OF, &[&day])}</p>
                    <p role="status">
                        {say(text::SCORE)} " " <b data-daily-score="" prop:textContent=score.to_string()></b> " "
                        {say(text::RANK)} " " <b data-rank="" prop:textContent=rank.to_string()></b>
                    </p>
                    <CopyButton label=text::COPY_RESULT content=line />
                </div>
            }
            .into_any()
        }
        (Stage::Refused { reason, status }, _) => {
            complaint(fill(text::NOT_RANKED, &[&day, &in_our_words(status, &reason)]))
        }
        (_, Some(failure)) => {
            complaint(format!("{} {}", failure.message(), say(text::RESULT_KEPT)))
        }
        (_, None) => view! { <p class="panel" role="status">{say(text::SENDING)}</p> }.into_any(),
    }
}

/// A board to play as often as one likes, for no rank.
#[component]
pub fn Practice(setup: Setup, on_back: Callback<()>) -> impl IntoView {
    view! {
        <div class="bar">
            <button on:click=move |_| on_back.run(())>{say(text::BACK)}</button>
            <span class="help">{say(text::UNRANKED)}</span>
        </div>
        {GameBox::playable(Round::dealt(move || setup.clone()))}
    }
}
