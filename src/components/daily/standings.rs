//! A day's top 10, the days before, and the time until the next.

use js_sys::Date;
use leptos::prelude::*;

use super::client::use_answer;
use crate::browser::clock::{now, use_clock};
use crate::components::round::share::replay_address;
use crate::components::ui::notice::complaint;
use crate::daily::api::{Days, Entry, Today, Top};
use crate::text::{self, fill, say};

/// Asks again whenever a signal that `day` reads changes.
#[component]
pub fn Standings(day: Signal<String>) -> impl IntoView {
    let top = use_answer::<Top>(move || format!("/{}/top", day.get()));
    let row = |Entry { rank, name, score, replay }| {
        let watch = |code: String| view! { <a href=replay_address(&code).to_string()>{say(text::WATCH)}</a> };
        view! { <tr><td>{rank}</td> <td><div><bdi>{name}</bdi> {replay.map(watch)}</div></td> <td>{score}</td></tr> }
    };
    let table = move |top: Top| {
        view! {
            <table class="standings">
                <caption>{say(if top.is_final { text::FINAL_TOP } else { text::TOP_SO_FAR })}</caption>
                <thead>
                    <tr><th>{say(text::RANK)}</th> <th>{say(text::NAME)}</th> <th>{say(text::SCORE)}</th></tr>
                </thead>
                <tbody>{top.entries.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let help = |phrase| view! { <p class="help">{say(phrase)}</p> }.into_any();
    move || match top.get() {
        None => help(text::LOADING),
        Some(Err(failure)) => complaint(failure.message()),
        Some(Ok(top)) if top.entries.is_empty() => help(text::NO_ENTRIES),
        Some(Ok(top)) => table(top).into_any(),
    }
}

#[component]
pub fn PastDays() -> impl IntoView {
    let days = use_answer::<Days>(|| "/days".into());
    let link =
        |day: String| view! { <a class="button" href=format!("#/daily/{day}")>{day.clone()}</a> };
    move || {
        let days = Some(days.get()?.ok()?.days).filter(|days| !days.is_empty())?;
        Some(view! {
            <h3>{say(text::PAST_DAYS)}</h3>
            <div class="row days">{days.into_iter().map(link).collect_view()}</div>
        })
    }
}

#[component]
pub fn Countdown(today: Today, ask_again: Callback<()>) -> impl IntoView {
    // The steady clock, which setting the device's does not move.
    let end = now() + Date::parse(&today.ends_at) - Date::parse(&today.now);
    let seconds = move || ((end - now()) / 1000.0).ceil() as u32;
    let (left, lead) = (RwSignal::new(seconds()), StoredValue::new(Date::now() - now()));
    use_clock(Memo::new(|_| Some(1000)), move || {
        left.set(seconds());
        // The steady clock may stop while the device sleeps, and then the other runs ahead of it.
        let has_slept = Date::now() - now() - lead.get_value() > 5000.0;
        lead.set_value(Date::now() - now());
        if seconds() == 0 || has_slept {
            ask_again.run(());
        }
    });
    let time =
        move || left.with(|left| format!("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60));
    view! { <span role="timer" prop:textContent=move || fill(text::NEXT_BOARD_IN, &[&time()])></span> }
}
