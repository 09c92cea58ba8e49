//! A day's standings, and the days before.

use leptos::prelude::*;

use super::client::{Answer, use_answer, use_live_answer};
use super::outbox::Outbox;
use super::record::Progress;
use super::table::{table, tag_only_twins};
use crate::components::ui::notice::complaint;
use crate::rules::daily::api::{DayState, Days, Standings};
use crate::text::{self, fill, say};

pub type LiveStandings = Memo<Option<Answer<Standings>>>;

/// They include this browser's entry, if it has one on that day.
pub fn use_standings(day: String) -> LiveStandings {
    let outbox @ Outbox { profile, saved, .. } = expect_context();
    let standings: LiveStandings = use_live_answer(move || {
        let own = saved.get().filter(|saved| {
            saved.day() == day && matches!(saved.progress, Progress::Placed { .. })
        });
        let attempt = own.map(|saved| format!("/{}", saved.attempt.attempt)).unwrap_or_default();
        format!("daily/{day}/standings{attempt}")
    });
    // Sending a removed game again brings the refusal that takes its rank away.
    Effect::new(move || {
        if standings.get().is_some_and(|answer| answer.is_ok_and(|day| day.removed)) {
            outbox.send(profile.get_untracked());
        }
    });
    standings
}

#[component]
pub fn DaysTable(day: String, standings: LiveStandings) -> impl IntoView {
    let help = |phrase| view! { <p class="help">{say(phrase)}</p> }.into_any();
    move || match standings.get() {
        None => help(text::LOADING),
        Some(Err(failure)) => complaint(failure.message()),
        Some(Ok(standings)) if standings.entries.is_empty() => help(match standings.state {
            DayState::Future => text::DAY_TO_COME,
            DayState::Open => text::NO_ENTRIES_YET,
            _ if standings.has_board => text::NO_ENTRIES,
            _ => text::DAY_HAD_NO_BOARD,
        }),
        Some(Ok(Standings { state, entries, players, .. })) => {
            let caption = if state == DayState::Final { text::FINAL_TOP } else { text::TOP_SO_FAR };
            view! {
                {table(say(caption), &tag_only_twins(entries), &day)}
                <p class="help">{fill(text::PLAYERS, &[&players])}</p>
            }
            .into_any()
        }
    }
}

#[component]
pub fn PastDays() -> impl IntoView {
    let days = use_answer::<Days>(|| "daily/days".into());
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
