//! `#/daily`, `#/daily/DAY` and `#/group/GROUP`: today's challenge, another day's, and a group's boards.

use leptos::prelude::*;

use crate::components::daily::{GroupPage, PastDay, TodaysChallenge, is_date};
use crate::components::ui::document::dead_end;
use crate::text::{self, say};

pub fn daily_page(day: &str) -> AnyView {
    match day {
        "" => view! { <TodaysChallenge /> }.into_any(),
        _ if is_date(day) => view! { <PastDay day=StoredValue::new(day.to_owned()) /> }.into_any(),
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    }
}

pub fn group_page(id: &str) -> AnyView {
    view! { <GroupPage id=id.to_owned() /> }.into_any()
}
