//! Every member once, with the day's score and the week's points, so that a class fits one screen.

use leptos::prelude::*;

use super::boards::everyone;
use crate::pages::daily::table::name_of;
use crate::rules::daily::api::StandingsRow;
use crate::rules::daily::groups::{Member, Week};
use crate::text::{self, Phrase, say};

/// More members than this stand in two columns.
const ONE_COLUMN: usize = 16;

#[component]
pub fn Ranking(
    week: Week,
    /// The one that the week was asked for by, and what to call it.
    day: String,
    day_title: Phrase,
    /// Whether the week's points decide the order, or the day's results.
    by_week: bool,
    you: Option<String>,
) -> impl IntoView {
    let weekday = week.days.iter().position(|known| *known == day).unwrap_or(0);
    let mut rows: Vec<_> = week.members.iter().zip(everyone(&week, you.as_deref())).collect();
    if !by_week {
        rows.sort_by_key(|(member, _)| member.rank.unwrap_or(u32::MAX));
    }
    let row = |(member, line): &(&Member, StandingsRow)| {
        view! {
            <tr aria-current=line.you.then_some("true")>
                <td>{if by_week { Some(line.entry.rank) } else { member.rank }}</td>
                <td>{name_of(line)}</td>
                <td class:leads=!by_week>{member.scores.get(weekday).copied().flatten()}</td>
                <td class:leads=by_week>{member.points}</td>
            </tr>
        }
    };
    let column = |rows: &[_]| {
        view! {
            <table class="standings">
                <thead>
                    <tr>
                        <th aria-label=say(text::RANK)>"#"</th>
                        <th>{say(text::NAME)}</th>
                        <th>{say(day_title)}</th>
                        <th>{say(text::WEEK)}</th>
                    </tr>
                </thead>
                <tbody>{rows.iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let height = if rows.len() > ONE_COLUMN { rows.len().div_ceil(2) } else { ONE_COLUMN };
    view! {
        <div class="rankings">{rows.chunks(height).map(column).collect_view()}</div>
        <p class="help">{say(text::ABOUT_POINTS)}</p>
    }
}
