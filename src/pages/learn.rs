//! `#/learn`, `#/learn/SLUG` and `#/learn/print`: the lessons.

use leptos::prelude::*;
use leptos_meta::Title;

use super::{Document, dead_end};
use crate::browser::listener::began_in;
use crate::components::fetched::Fetched;
use crate::components::lab::{Lab, piece};
use crate::components::progress::{LESSONS, finish, is_finished};
use crate::components::text::{self, Phrase, fill, say};

pub fn learn_page(slug: &str) -> AnyView {
    match LESSONS.iter().position(|&(known, _)| known == slug) {
        Some(index) => view! { <Lesson index /> }.into_any(),
        None if slug.is_empty() => view! { <Index /> }.into_any(),
        None if slug == "print" => view! { <Printable /> }.into_any(),
        None => dead_end(say(text::NO_SUCH_PAGE)),
    }
}

fn link(slug: &str) -> String {
    format!("#/learn/{slug}")
}

fn file(slug: &str) -> String {
    format!("lessons/{slug}.html")
}

#[component]
fn Index() -> impl IntoView {
    let done = LESSONS.iter().filter(|(slug, _)| is_finished(slug)).count();
    let next = LESSONS.iter().find(|(slug, _)| !is_finished(slug));
    let entry = |&(slug, title): &(&str, &'static str)| {
        let tick = is_finished(slug).then(|| view! { <span class="done">{say(text::DONE)}</span> });
        view! { <li><a href=link(slug)><span lang="en">{title}</span> {tick}</a></li> }
    };
    let go_on = if done == 0 { text::BEGIN } else { text::CONTINUE };
    view! {
        <Document title=text::LEARN>
            <p>{say(text::LEARN_INTRO)}</p>
            <div class="row">
                {next.map(|(slug, _)| view! { <a class="button primary" href=link(slug)>{say(go_on)}</a> })}
                <a class="button" href=link("print")>{say(text::ALL_ON_ONE_PAGE)}</a>
                <span class="help">{fill(text::LESSONS_DONE, &[&done, &LESSONS.len()])}</span>
            </div>
            <ol class="lessons">{LESSONS.iter().map(entry).collect_view()}</ol>
        </Document>
    }
}

#[component]
fn Lesson(index: usize) -> impl IntoView {
    let (slug, title) = LESSONS[index];
    let done = RwSignal::new(is_finished(slug));
    let check = move |event: web_sys::Event| {
        if began_in(&event, "input[data-correct]") {
            finish(slug);
            done.set(true);
        }
    };
    let neighbour = |index: Option<usize>, label: Phrase| {
        let (slug, _) = LESSONS.get(index?)?;
        Some(view! { <a class="button" href=link(slug)>{say(label)}</a> })
    };
    view! {
        <Title text=format!("GameBox: {title}") />
        <article class="document lesson" on:change=check>
            <p class="help">{fill(text::LESSON_NUMBER, &[&(index + 1), &LESSONS.len()])}</p>
            <div>
                <Fetched address=file(slug) piece=move || piece(slug).map(|piece| view! { <Lab piece /> }) />
            </div>
            <p class="progress" role="status">{move || done.get().then(|| say(text::LESSON_DONE))}</p>
            <nav class="row" aria-label=say(text::LEARN)>
                {neighbour(index.checked_sub(1), text::PREVIOUS)}
                <a class="button" href="#/learn">{say(text::ALL_LESSONS)}</a>
                {neighbour(Some(index + 1), text::NEXT)}
            </nav>
        </article>
    }
}

#[component]
fn Printable() -> impl IntoView {
    let lesson =
        |(slug, _): &(&str, _)| view! { <article><Fetched address=file(slug) /></article> };
    view! {
        <div class="document lesson printable">
            <nav class="row" aria-label=say(text::LEARN)>
                <button class="primary" on:click=|_| drop(window().print())>{say(text::PRINT)}</button>
                <a class="button" href="#/learn">{say(text::ALL_LESSONS)}</a>
            </nav>
            {LESSONS.iter().map(lesson).collect_view()}
        </div>
    }
}
