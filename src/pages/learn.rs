//! `#/learn`, `#/learn/SLUG` and `#/learn/print`: the lessons.

use leptos::prelude::*;

use crate::components::learn::contents::{Contents, Printable};
use crate::components::learn::lesson::Lesson;
use crate::components::learn::list::with_lessons;
use crate::components::ui::document::dead_end;
use crate::text::{self, say};

pub fn learn_page(slug: &str) -> AnyView {
    let slug = slug.to_owned();
    with_lessons(move |lessons| match lessons.iter().position(|lesson| lesson.slug == slug) {
        Some(index) => view! { <Lesson lessons index /> }.into_any(),
        None if slug.is_empty() => view! { <Contents lessons /> }.into_any(),
        None if slug == "print" => view! { <Printable lessons /> }.into_any(),
        None => dead_end(say(text::NO_SUCH_PAGE)),
    })
}
