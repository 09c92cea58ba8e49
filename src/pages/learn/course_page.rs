//! `#/build`, `#/build/N`, `#/build/own-game` and `#/build/help`: the course.

use leptos::prelude::*;

use super::course::{CoursePage, name};
use crate::components::ui::document::dead_end;
use crate::fragment::COURSE;
use crate::pages::book::with_pages;
use crate::text::{self, say};

pub fn course_page(wanted: &str) -> AnyView {
    let wanted = if wanted.is_empty() { "0" } else { wanted }.to_owned();
    with_pages(COURSE, move |pages| {
        match (0..pages.len()).find(|&index| name(&pages, index) == wanted) {
            Some(index) => view! { <CoursePage pages index /> }.into_any(),
            None => dead_end(say(text::NO_SUCH_PAGE)),
        }
    })
}
