//! `#/learn`, `#/learn/SLUG` and `#/learn/print`: the tour.

use leptos::prelude::*;

use super::contents::Contents;
use super::handout::Handout;
use super::lesson::Lesson;
use crate::components::ui::document::dead_end;
use crate::fragment::TOUR;
use crate::pages::book::with_pages;
use crate::text::{self, say};

pub fn learn_page(slug: &str) -> AnyView {
    let slug = slug.to_owned();
    with_pages(TOUR, move |lessons| match lessons.iter().position(|lesson| lesson.slug == slug) {
        Some(index) => view! { <Lesson lessons index /> }.into_any(),
        None if slug.is_empty() => view! { <Contents lessons /> }.into_any(),
        None if slug == "print" => view! { <Handout lessons /> }.into_any(),
        None => dead_end(say(text::NO_SUCH_PAGE)),
    })
}
