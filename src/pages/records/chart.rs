//! Scores over time, as a picture and as a table.

use leptos::prelude::*;

use crate::browser::dates::day_of;
use crate::rules::records::Point;
use crate::text::{self, Language, say};

/// A number of tenths, as in `12.5`. A whole number has no fraction.
pub fn tenths(number: u64) -> String {
    match number % 10 {
        0 => (number / 10).to_string(),
        rest => format!("{}{}{rest}", number / 10, say(text::DECIMAL_MARK)),
    }
}

fn mean(point: &Point) -> u64 {
    point.total.saturating_mul(10) / u64::from(point.games)
}

fn date(point: &Point) -> String {
    if point.time == 0 {
        "–".into()
    } else {
        day_of(point.time.saturating_mul(1000), Language::current().tag())
    }
}

#[component]
pub fn Chart(points: Vec<Point>) -> impl IntoView {
    let top = points.iter().map(mean).max().unwrap_or(0).div_ceil(100).max(1).saturating_mul(100);
    let bar = |point: &Point| {
        let style = format!("height:{}%", mean(point) / (top / 100));
        view! { <i class:several={point.games > 1} style=style></i> }
    };
    let mut played = 0;
    let row = |point: &Point| {
        let first = played + 1;
        played += u64::from(point.games);
        let games = if first == played { first.to_string() } else { format!("{first}–{played}") };
        view! { <tr><th scope="row">{games}</th><td>{date(point)}</td><td>{tenths(mean(point))}</td></tr> }
    };
    let has_several = points.iter().any(|point| point.games > 1);
    view! {
        <figure class="chart" aria-hidden="true">
            <div class="scale"><span>{tenths(top)}</span> <span>{tenths(top / 2)}</span> <span>"0"</span></div>
            <div class="bars">{points.iter().map(bar).collect_view()}</div>
            <figcaption><span>{points.first().map(date)}</span> <span>{points.last().map(date)}</span></figcaption>
        </figure>
        {has_several.then(|| view! { <p class="help">{say(text::PALE_BARS)}</p> })}
        // A table takes no notice of its own width, so the box round it is what is hidden.
        <div class="unseen">
            <table>
                <caption>{say(text::SCORES_OVER_TIME)}</caption>
                <thead><tr><th>{say(text::GAMES)}</th><th>{say(text::DATE)}</th><th>{say(text::SCORE)}</th></tr></thead>
                <tbody>{points.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
