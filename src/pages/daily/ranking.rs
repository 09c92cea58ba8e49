//! Every member once, with a score and the points so far, so that a class fits one screen.

use leptos::prelude::*;

use super::table::name_of;
use crate::rules::daily::api::StandingsRow;
use crate::text::{self, Phrase, say};

/// More members than this stand in two columns.
const ONE_COLUMN: usize = 16;

#[derive(Clone, PartialEq)]
pub struct RankedMember {
    /// With their points, and their rank by those.
    pub line: StandingsRow,
    /// On one day or in one race, if they took part.
    pub score: Option<u32>,
    pub rank: Option<u32>,
}

#[component]
pub fn Ranking(
    /// With the most points first.
    mut rows: Vec<RankedMember>,
    /// What to call the score, and the points.
    titles: [Phrase; 2],
    /// Whether the points decide the order, or the score.
    by_points: bool,
) -> impl IntoView {
    if !by_points {
        rows.sort_by_key(|member| member.rank.unwrap_or(u32::MAX));
    }
    let row = |RankedMember { line, score, rank }: &RankedMember| {
        view! {
            <tr aria-current=line.you.then_some("true")>
                <td>{if by_points { Some(line.entry.rank) } else { *rank }}</td>
                <td>{name_of(line)}</td>
                <td class:leads=!by_points>{*score}</td>
                <td class:leads=by_points>{line.entry.score}</td>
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
                        {titles.map(|title| view! { <th>{say(title)}</th> })}
                    </tr>
                </thead>
                <tbody>{rows.iter().map(row).collect_view()}</tbody>
            </table>
        }
    };
    let height = if rows.len() > ONE_COLUMN { rows.len().div_ceil(2) } else { ONE_COLUMN };
    view! { <div class="rankings">{rows.chunks(height).map(column).collect_view()}</div> }
}
