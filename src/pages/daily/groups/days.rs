//! A group's results in the daily challenge: one day's, and that day's week.

use jiff::ToSpan;
use leptos::prelude::*;

use super::boards::everyone;
use crate::browser::address::Address;
use crate::pages::daily::ranking::{RankedMember, Ranking};
use crate::rules::daily::groups::{Member, Week};
use crate::rules::daily::parse_day;
use crate::text::{self, fill, say};

#[component]
pub fn Days(
    week: Signal<Option<Week>>,
    /// The one that the week was asked for by.
    day: StoredValue<String>,
    is_today: bool,
    you: StoredValue<Option<String>>,
    /// What to show while the group has no members.
    #[prop(into)]
    empty: ViewFn,
) -> impl IntoView {
    let by_week = RwSignal::new(false);
    let day_title = if is_today { text::TODAY } else { text::THAT_DAY };
    let facts = move || {
        let week = week.get()?;
        let played = week.members.iter().filter(|member| member.rank.is_some()).count();
        let count = fill(text::HAVE_PLAYED, &[&played, &week.members.len()]);
        let span = format!("{} – {}", week.days.first()?, week.days.last()?);
        Some(
            view! { <b>{day.get_value()}</b> <span>{count}</span> <span>{fill(text::WEEK_OF, &[&span])}</span> },
        )
    };
    let boards = move || {
        let week = week.get()?;
        if week.members.is_empty() {
            return Some(empty.run());
        }
        let weekday = week.days.iter().position(|known| *known == *day.read_value()).unwrap_or(0);
        let row = |(member, line): (&Member, _)| RankedMember {
            line,
            score: member.scores.get(weekday).copied().flatten(),
            rank: member.rank,
        };
        let lines = everyone(&week, you.read_value().as_deref());
        let rows = week.members.iter().zip(lines).map(row).collect();
        let ranking = view! {
            <Ranking rows titles=[day_title, text::WEEK] by_points=by_week.get() />
            <p class="help">{say(text::ABOUT_POINTS)}</p>
        };
        Some(ranking.into_any())
    };
    let order = move |words, is_week: bool| {
        let is_pressed = move || (by_week.get() == is_week).to_string();
        view! { <button aria-pressed=is_pressed on:click=move |_| by_week.set(is_week)>{say(words)}</button> }
    };
    view! {
        <div class="heading">
            <p class="facts">{facts}</p>
            <div class="row" role="group" aria-label=say(text::RANK_BY)>{order(day_title, false)} {order(text::WEEK, true)}</div>
        </div>
        {boards}
    }
}

/// The links to the days and weeks round `day`.
#[component]
pub fn OtherDays(id: String, day: String, is_today: bool) -> impl IntoView {
    let to_day = move |words, days: i32| {
        let other = parse_day(&day).ok()?.checked_add(days.days()).ok()?;
        let address = Address::to(&format!("group/{id}"), "day", &other.to_string());
        Some(view! { <a class="button" href=address.to_string()>{say(words)}</a> })
    };
    view! {
        {to_day(text::WEEK_BEFORE, -7)}
        {to_day(text::DAY_BEFORE, -1)}
        {(!is_today).then(|| (to_day(text::DAY_AFTER, 1), to_day(text::WEEK_AFTER, 7)))}
    }
}
