//! All the lessons: as a list of links, and in full for printing.

use leptos::prelude::*;

use super::fetched::Fetched;
use super::list::Listed;
use super::progress::is_finished;
use crate::components::ui::document::Document;
use crate::text::{self, fill, say};

#[component]
pub fn Contents(lessons: Vec<Listed>) -> impl IntoView {
    let done = lessons.iter().filter(|lesson| is_finished(&lesson.slug)).count();
    let next = lessons.iter().find(|lesson| !is_finished(&lesson.slug)).map(Listed::link);
    let count = fill(text::LESSONS_DONE, &[&done, &lessons.len()]);
    let entry = |lesson: Listed| {
        let tick = view! { <span class="done">{say(text::DONE)}</span> };
        let (link, tick) = (lesson.link(), is_finished(&lesson.slug).then_some(tick));
        view! { <li><a href=link><span lang="en">{lesson.title}</span> {tick}</a></li> }
    };
    let go_on = if done == 0 { text::BEGIN } else { text::CONTINUE };
    view! {
        <Document title=text::LEARN>
            <p>{say(text::LEARN_INTRO)}</p>
            <div class="row">
                {next.map(|link| view! { <a class="button primary" href=link>{say(go_on)}</a> })}
                <a class="button" href="#/learn/print">{say(text::ALL_ON_ONE_PAGE)}</a>
                <span class="help">{count}</span>
            </div>
            <ol class="lessons">{lessons.into_iter().map(entry).collect_view()}</ol>
        </Document>
    }
}

#[component]
pub fn Printable(lessons: Vec<Listed>) -> impl IntoView {
    let article = |lesson: Listed| view! { <article><Fetched address=lesson.file() /></article> };
    view! {
        <div class="document lesson printable">
            <nav class="row" aria-label=say(text::LEARN)>
                <button class="primary" on:click=|_| drop(window().print())>{say(text::PRINT)}</button>
                <a class="button" href="#/learn">{say(text::ALL_LESSONS)}</a>
            </nav>
            {lessons.into_iter().map(article).collect_view()}
        </div>
    }
}
