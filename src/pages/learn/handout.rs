//! The whole tour on one page, for printing.

use leptos::prelude::*;

use super::contents::place;
use super::fetched::{Credit, Fetched};
use super::lab::printed_piece;
use crate::browser::address::Address;
use crate::pages::book::Listed;
use crate::text::{self, say};

#[component]
pub fn Handout(lessons: Vec<Listed>) -> impl IntoView {
    // Paper cannot be clicked, so the styles print this before each link's own part.
    let site = Address::default().link().replace("#/", "");
    let article = |(index, lesson): (usize, &Listed)| {
        let slug = lesson.slug.clone();
        view! {
            <article>
                <p class="help">{format!("{} · {site}{}", place(&lessons, index), lesson.link())}</p>
                <Fetched address=lesson.file.clone() piece=move || printed_piece(&slug) />
            </article>
        }
    };
    view! {
        <div class="document lesson printable" style=format!("--site:{site:?}")>
            <nav class="row" aria-label=say(text::LEARN)>
                <button class="primary" on:click=|_| drop(window().print())>{say(text::PRINT)}</button>
                <a class="button" href="#/learn">{say(text::ALL_LESSONS)}</a>
            </nav>
            <Credit />
            {lessons.iter().enumerate().map(article).collect_view()}
        </div>
    }
}
