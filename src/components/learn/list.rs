//! The list of lessons. It is a file like they are, so that adding one compiles nothing.

use leptos::prelude::*;

use super::fetched::when_fetched;
use crate::fragment::LESSON_LIST;

#[derive(Clone)]
pub struct Listed {
    pub slug: String,
    pub title: String,
}

/// Shows what `show` makes of the lessons, in their order, once the list has come.
pub fn with_lessons(show: impl Fn(Vec<Listed>) -> AnyView + Send + 'static) -> AnyView {
    when_fetched(LESSON_LIST.to_owned(), move |list| {
        let lines = list.lines().filter_map(|line| line.split_once(' '));
        show(lines.map(|(slug, title)| Listed { slug: slug.into(), title: title.into() }).collect())
    })
}

impl Listed {
    pub fn link(&self) -> String {
        format!("#/learn/{}", self.slug)
    }

    pub fn file(&self) -> String {
        format!("lessons/{}.html", self.slug)
    }
}
