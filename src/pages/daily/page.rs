//! `#/daily`, `#/daily/DAY` and `#/group/GROUP`: today's challenge, another day's, and a group's boards.

use leptos::prelude::*;

use super::groups::GroupPage;
use super::outbox::use_outbox;
use super::past_day::PastDay;
use super::today::TodaysChallenge;
use crate::components::ui::document::dead_end;
use crate::rules::daily::parse_day;
use crate::text::{self, say};

pub fn daily_page(day: &str) -> AnyView {
    use_outbox();
    match day {
        "" => view! { <TodaysChallenge /> }.into_any(),
        _ if parse_day(day).is_ok() => {
            view! { <PastDay day=StoredValue::new(day.to_owned()) /> }.into_any()
        }
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    }
}

pub fn group_page(id: &str) -> AnyView {
    use_outbox();
    view! { <GroupPage id=id.to_owned() /> }.into_any()
}
