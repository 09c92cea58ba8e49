//! Medals on the page, and the line that a player pastes for others.

use leptos::prelude::*;

use crate::browser::address::Address;
use crate::rules::daily::{Medal, Targets};
use crate::text::{self, fill, say};

pub fn medal_name(medal: Medal) -> &'static str {
    say([text::BRONZE, text::SILVER, text::GOLD][medal as usize])
}

/// A disc with its place on it, so that colour is not the only sign.
pub fn disc(medal: Medal) -> impl IntoView {
    view! { <span class=format!("medal {}", medal.name()) aria-hidden="true">{3 - medal as u8}</span> }
}

/// The three scores to reach, with the one that `score` has earned marked.
pub fn targets_view(targets: Targets, score: Option<u32>) -> impl IntoView {
    let earned = score.and_then(|score| targets.medal(score));
    let target = |medal: Medal| {
        view! {
            <li class:earned=earned == Some(medal)>
                {disc(medal)} " " {medal_name(medal)} " " <b>{targets.0[medal as usize]}</b>
            </li>
        }
    };
    view! { <ul class="targets" aria-label=say(text::MEDAL_SCORES)>{Medal::ALL.map(target)}</ul> }
}

pub fn verdict(targets: Targets, score: u32) -> String {
    match targets.medal(score) {
        Some(medal) => fill(text::MEDAL_EARNED, &[&medal_name(medal)]),
        None => fill(text::SHORT_OF_BRONZE, &[&(targets.0[0] - score)]),
    }
}

/// `rank` is left out where there is no server.
pub fn share_line(
    day: &str,
    targets: Targets,
    score: u32,
    rank: Option<u32>,
    streak: usize,
) -> String {
    let mut parts = vec![match rank {
        Some(rank) => fill(text::SHARE_LINE, &[&day, &score, &rank]),
        None => fill(text::SHARE_LINE_UNRANKED, &[&day, &score]),
    }];
    let medal =
        |medal: Medal| format!("{} {}", ["🥉", "🥈", "🥇"][medal as usize], medal_name(medal));
    parts.extend(targets.medal(score).map(medal));
    parts.push(format!("🔥 {}", fill(text::STREAK, &[&streak])));
    format!(
        "{} {} {}",
        parts.join(" · "),
        targets.squares(score),
        Address::to("daily", "", "").link()
    )
}
