//! `#/build` and `#/build/N`: the course.

use leptos::prelude::*;

use super::course::Step;
use super::list::with_pages;
use crate::components::ui::document::dead_end;
use crate::fragment::COURSE;
use crate::text::{self, say};

pub fn course_page(number: &str) -> AnyView {
    let step = if number.is_empty() { Some(0) } else { number.parse().ok() };
    with_pages(COURSE, move |pages| match step {
        Some(step) if step < pages.len() => view! { <Step pages step /> }.into_any(),
        _ => dead_end(say(text::NO_SUCH_PAGE)),
    })
}
