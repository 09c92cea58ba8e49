//! A table of ranks, names and scores.

use leptos::prelude::*;

use crate::components::round::share::replay_address;
use crate::daily::api::Line;
use crate::text::{self, say};

/// A projector's screen has room for this many rows; more stand beside them.
const ROWS_A_COLUMN: usize = 16;

/// Empties the tag of each name that only one line has.
pub fn tag_only_twins(mut lines: Vec<Line>) -> Vec<Line> {
    let names: Vec<_> = lines.iter().map(|line| line.entry.name.to_lowercase()).collect();
    for (line, name) in lines.iter_mut().zip(&names) {
        if names.iter().filter(|&other| other == name).count() == 1 {
            line.tag.clear();
        }
    }
    lines
}

/// Some of the ranks, with a mark where others are left out. `day` is what a replay is named by.
pub fn table(caption: &'static str, lines: &[Line], day: &str) -> AnyView {
    rows(caption, lines, day, true)
}

fn rows(caption: &'static str, lines: &[Line], day: &str, has_gaps: bool) -> AnyView {
    let row = |(place, line): (usize, &Line)| {
        let Line { entry, tag, you } = line.clone();
        let watch = entry.replay.map(|code| {
            let mut address = replay_address(&code);
            address.query.set("from", &entry.name);
            address.query.set("day", day);
            view! { <a href=address.to_string()>{say(text::WATCH)}</a> }
        });
        let follows_gap = has_gaps && place > 0 && entry.rank > lines[place - 1].entry.rank + 1;
        view! {
            <tr class:after-gap=follows_gap aria-current=you.then_some("true")>
                <td>{entry.rank}</td>
                <td>
                    <div>
                        <span>
                            <bdi>{entry.name}</bdi>
                            {(!tag.is_empty()).then(|| view! { " " <small>{format!("#{tag}")}</small> })}
                            {you.then(|| view! { " " <mark>{say(text::YOU)}</mark> })}
                        </span>
                        {watch}
                    </div>
                </td>
                <td>{entry.score}</td>
            </tr>
        }
    };
    view! {
        <table class="standings">
            <caption>{caption}</caption>
            <thead>
                <tr><th>{say(text::RANK)}</th> <th>{say(text::NAME)}</th> <th>{say(text::SCORE)}</th></tr>
            </thead>
            <tbody>{lines.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// All of the ranks, in as many columns as it needs, each with the caption.
pub fn columns(caption: &'static str, lines: &[Line]) -> impl IntoView + use<> {
    lines.chunks(ROWS_A_COLUMN).map(|part| rows(caption, part, "", false)).collect::<Vec<_>>()
}
