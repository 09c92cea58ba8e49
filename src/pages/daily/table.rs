//! A table of ranks, names and scores.

use leptos::prelude::*;

use crate::components::round::share::replay_address;
use crate::rules::daily::api::{Entry, StandingsRow};
use crate::rules::daily::groups::tag_of;
use crate::text::{self, say};

/// A line for each of a group's members, given as their id, name, rank and score.
pub fn member_lines<'a>(
    members: impl Iterator<Item = (&'a str, &'a str, u32, u32)>,
    you: Option<&str>,
) -> Vec<StandingsRow> {
    let line = |(id, name, rank, score): (&str, &str, u32, u32)| StandingsRow {
        entry: Entry { rank, name: name.to_owned(), score, replay: None },
        tag: tag_of(id).to_owned(),
        you: you == Some(id),
    };
    tag_only_twins(members.map(line).collect())
}

/// The same for members given as their id, name and points, with the most points first.
/// Equal points share a rank.
pub fn lines_by_points<'a>(
    members: impl Iterator<Item = (&'a str, &'a str, u32)>,
    you: Option<&str>,
) -> Vec<StandingsRow> {
    let members: Vec<_> = members.collect();
    let ranked = members.iter().map(|&(id, name, points)| {
        let ahead = members.partition_point(|&(_, _, other)| other > points);
        (id, name, ahead as u32 + 1, points)
    });
    member_lines(ranked, you)
}

/// Empties the tag of each name that only one line has.
pub fn tag_only_twins(mut lines: Vec<StandingsRow>) -> Vec<StandingsRow> {
    let names: Vec<_> = lines.iter().map(|line| line.entry.name.to_lowercase()).collect();
    for (line, name) in lines.iter_mut().zip(&names) {
        if names.iter().filter(|&other| other == name).count() == 1 {
            line.tag.clear();
        }
    }
    lines
}

/// Some of the ranks, with a mark where others are left out. `day` is what a replay is named by.
pub fn table(caption: &'static str, lines: &[StandingsRow], day: &str) -> impl IntoView + use<> {
    let row = |(place, line): (usize, &StandingsRow)| {
        let StandingsRow { entry, you, .. } = line.clone();
        let watch = entry.replay.map(|code| {
            let mut address = replay_address(&code);
            address.query.set("from", &entry.name);
            address.query.set("day", day);
            view! { <a href=address.to_string()>{say(text::WATCH)}</a> }
        });
        let follows_gap = place > 0 && entry.rank > lines[place - 1].entry.rank + 1;
        view! {
            <tr class:after-gap=follows_gap aria-current=you.then_some("true")>
                <td>{entry.rank}</td>
                <td><div>{name_of(line)} {watch}</div></td>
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
}

/// A name with its tag, if it has one, and a mark if it is the reader's own.
pub fn name_of(line: &StandingsRow) -> impl IntoView + use<> {
    view! {
        <span>
            <bdi>{line.entry.name.clone()}</bdi>
            {(!line.tag.is_empty()).then(|| view! { " " <small>{format!("#{}", line.tag)}</small> })}
            {line.you.then(|| view! { " " <mark>{say(text::YOU)}</mark> })}
        </span>
    }
}
