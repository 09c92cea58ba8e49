//! A month of the player's days, with the medal of each.

use jiff::ToSpan;
use jiff::civil::Date;
use leptos::prelude::*;

use super::medals::{disc, medal_name};
use super::outbox::{Outbox, use_profile};
use super::profile::Profile;
use crate::browser::dates::written;
use crate::rules::daily::{day_number, parse_day};
use crate::text::{self, Language, say};

fn spelled(day: Date, style: &[(&str, &str)]) -> String {
    let style = [style, &[("timeZone", "UTC")]].concat();
    written(f64::from(day_number(day)) * 86_400_000.0, Language::current().tag(), &style)
}

#[component]
pub fn Calendar(today: String) -> impl IntoView {
    let (Outbox { saved, .. }, profile) = (expect_context(), use_profile());
    let today = parse_day(&today).unwrap_or_default();
    let month = RwSignal::new(today.first_of_month());
    let earliest = profile.days_played().into_iter().min().unwrap_or(today).first_of_month();
    let turn = move |label, sign, months: i32| {
        let wanted = move || {
            Some(month.get().saturating_add(months.months()))
                .filter(|wanted| (earliest..=today).contains(wanted))
        };
        let go = move |_| month.set(wanted().unwrap_or(month.get()));
        view! { <button aria-label=say(label) aria-disabled=move || wanted().is_none().to_string() on:click=go>{sign}</button> }
    };
    let title = move || spelled(month.get(), &[("month", "long"), ("year", "numeric")]);
    let table = move || {
        // A result that has just been accepted marks its day.
        saved.track();
        month_view(profile, month.get(), today)
    };
    view! {
        <h3>{say(text::YOUR_DAYS)}</h3>
        <div class="calendar">
            {turn(text::MONTH_BEFORE, "‹", -1)}
            <b id="calendar-month" aria-live="polite" prop:textContent=title></b>
            {turn(text::MONTH_AFTER, "›", 1)}
            {table}
        </div>
    }
}

/// Weeks begin on Monday, as those of a group do.
fn month_view(profile: Profile, first: Date, today: Date) -> impl IntoView {
    let monday = first.saturating_sub(i32::from(first.weekday().to_monday_zero_offset()).days());
    let (played, results) = (profile.days_played(), profile.results());
    let heading = |day| view! { <th abbr=spelled(day, &[("weekday", "long")])>{spelled(day, &[("weekday", "short")])}</th> };
    let cell = |day: Date| {
        if day.month() != first.month() {
            return view! { <td></td> }.into_any();
        }
        let medal = results
            .iter()
            .filter(|result| result.day == day)
            .filter_map(|result| result.medal)
            .max();
        let mark = match medal {
            Some(medal) => view! { {disc(medal)} <span class="unseen">{medal_name(medal)}</span> }.into_any(),
            None if played.contains(&day) => view! { <span class="medal" aria-hidden="true">"✓"</span> <span class="unseen">{say(text::PLAYED_THAT_DAY)}</span> }.into_any(),
            None => ().into_any(),
        };
        view! { <td data-day=day.to_string() aria-current=(day == today).then_some("date")>{day.day()} " " {mark}</td> }.into_any()
    };
    let week =
        |monday: Date| view! { <tr>{monday.series(1.day()).take(7).map(cell).collect_view()}</tr> };
    let mondays = monday.series(1.week()).take_while(|&monday| monday <= first.last_of_month());
    view! {
        <table aria-labelledby="calendar-month">
            <thead><tr>{monday.series(1.day()).take(7).map(heading).collect_view()}</tr></thead>
            <tbody>{mondays.map(week).collect_view()}</tbody>
        </table>
    }
}
