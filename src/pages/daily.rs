//! `#/daily` and `#/daily/DAY`: today's challenge, and a past day's.

use leptos::prelude::*;

use crate::components::daily::{PastDay, TodaysChallenge};
use crate::components::ui::document::dead_end;
use crate::text::{self, say};

pub fn daily_page(day: &str) -> AnyView {
    // The day becomes part of a request's path.
    let is_date = day.len() == 10 && day.chars().all(|c| c == '-' || c.is_ascii_digit());
    match day {
        "" => view! { <TodaysChallenge /> }.into_any(),
        _ if is_date => view! { <PastDay day=StoredValue::new(day.to_owned()) /> }.into_any(),
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    }
}
