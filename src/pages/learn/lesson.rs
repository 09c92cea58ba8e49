//! One lesson: its text, its live piece, and the ways on from it.

use leptos::prelude::*;
use leptos_meta::Title;

use super::contents::place;
use super::fetched::{Credit, Fetched};
use super::lab::live_piece;
use super::progress::{finish, is_finished};
use crate::browser::listener::began_in;
use crate::browser::scroll::use_kept_scroll;
use crate::pages::book::Listed;
use crate::text::{self, Phrase, say};

#[component]
pub fn Lesson(lessons: Vec<Listed>, index: usize) -> impl IntoView {
    let (slug, address) = (lessons[index].slug.clone(), lessons[index].file.clone());
    let (own, done) = (slug.clone(), RwSignal::new(is_finished(&slug)));
    let check = move |event: web_sys::Event| {
        if began_in(&event, "input[data-correct]") {
            finish(&slug);
            done.set(true);
        }
    };
    // This runs once the text has come, and before that the page is too short to scroll.
    let piece = move || {
        use_kept_scroll();
        live_piece(&own)
    };
    let neighbour = |index: Option<usize>, label: Phrase| {
        Some(view! { <a class="button" href=lessons.get(index?)?.link()>{say(label)}</a> })
    };
    view! {
        <Title text=format!("GameBox: {}", lessons[index].title) />
        <article class="document lesson" on:change=check>
            <p class="help">{place(&lessons, index)}</p>
            <div><Fetched address piece /></div>
            <p class="progress" role="status">{move || done.get().then(|| say(text::LESSON_DONE))}</p>
            <nav class="row" aria-label=say(text::LEARN)>
                {neighbour(index.checked_sub(1), text::PREVIOUS)}
                <a class="button" href="#/learn">{say(text::ALL_LESSONS)}</a>
                {neighbour(Some(index + 1), text::NEXT)}
            </nav>
            <Credit />
        </article>
    }
}
