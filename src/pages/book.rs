//! The pages of the tour or of the course. The list is a file like they are, so that adding one
//! compiles nothing.

use leptos::prelude::*;

use crate::browser::http::get_text;
use crate::components::ui::notice::complaint;
use crate::fragment::{SIGNATURE, list_file, page_file};
use crate::text::{self, Language, say};

#[derive(Clone)]
pub struct Listed {
    pub slug: String,
    /// One of `fragment::GROUPS`.
    pub group: String,
    pub title: String,
    /// Where its text is, in the reader's language.
    pub file: String,
}

/// Shows what `show` makes of a book's pages, in their order, once the list has come.
pub fn with_pages(
    book: &'static str,
    show: impl Fn(Vec<Listed>) -> AnyView + Send + 'static,
) -> AnyView {
    let language = Language::current().value();
    let read = move |line: &str| {
        let mut parts = line.splitn(3, ' ').map(String::from);
        let (slug, group, title) = (parts.next()?, parts.next()?, parts.next()?);
        Some(Listed { file: page_file(book, language, &slug), slug, group, title })
    };
    when_fetched(list_file(book, language), move |list| {
        show(list.lines().filter_map(read).collect())
    })
}

impl Listed {
    /// Of a lesson of the tour.
    pub fn link(&self) -> String {
        format!("#/learn/{}", self.slug)
    }
}

/// Shows what `show` makes of a file once it has come, or else that it has not.
pub fn when_fetched(address: String, show: impl Fn(&str) -> AnyView + Send + 'static) -> AnyView {
    let answer = LocalResource::new(move || {
        let address = address.clone();
        async move { get_text(&address).await.filter(|file| file.starts_with(SIGNATURE)) }
    });
    let shown = move || match answer.get() {
        None => view! { <p class="help">{say(text::LOADING)}</p> }.into_any(),
        Some(None) => complaint(say(text::NOT_FETCHED)),
        Some(Some(file)) => untrack(|| show(&file)),
    };
    shown.into_any()
}
