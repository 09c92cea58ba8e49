//! The ways to learn, and the lessons of the tour in their three parts.

use leptos::prelude::*;

use super::fetched::Credit;
use super::progress::{finished, is_finished};
use crate::browser::scroll::use_kept_scroll;
use crate::components::ui::document::Document;
use crate::fragment::GROUPS;
use crate::pages::book::Listed;
use crate::pages::daily::SendWork;
use crate::text::{self, Language, Phrase, fill, say};

/// The name of each of `GROUPS`, and a line about it.
const PARTS: [(Phrase, Phrase); GROUPS.len()] = [
    (text::CORE_PATH, text::CORE_PATH_IS),
    (text::OPTIONAL_LESSONS, text::OPTIONAL_LESSONS_ARE),
    (text::EXERCISES, text::EXERCISES_ARE),
];

/// As in "The core path · Lesson 3 of 19".
pub fn place(lessons: &[Listed], index: usize) -> String {
    let part = GROUPS.iter().position(|&group| group == lessons[index].group).unwrap_or(0);
    let number = fill(text::LESSON_NUMBER, &[&(index + 1), &lessons.len()]);
    format!("{number} · {}", say(PARTS[part].0))
}

#[component]
pub fn Contents(lessons: Vec<Listed>) -> impl IntoView {
    use_kept_scroll();
    let done = lessons.iter().filter(|lesson| is_finished(&lesson.slug)).count();
    let next = lessons.iter().find(|lesson| !is_finished(&lesson.slug)).map(Listed::link);
    let count = fill(text::LESSONS_DONE, &[&done, &lessons.len()]);
    let go_on = if done == 0 { text::BEGIN } else { text::CONTINUE };
    let parts = GROUPS.into_iter().zip(PARTS).map(|(group, words)| part(&lessons, group, words));
    let parts = parts.collect_view();
    let way = |href: &str, name: Phrase, about: Phrase| {
        view! { <li><a href=href.to_owned()><b>{say(name)}</b> <span>{say(about)}</span></a></li> }
    };
    view! {
        <Document title=text::LEARN>
            <ul class="lessons ways">
                {way("#/build", text::BUILD_IT, text::BUILD_IT_IS)}
                {way("#/bot", text::WRITE_A_BOT, text::WRITE_A_BOT_IS)}
                {way("#/xray", text::XRAY, text::XRAY_IS)}
                {way("#/watch", text::WATCH_COMPUTER, text::WATCH_COMPUTER_IS)}
                // That page reads its language from the end of its address.
                {way(&format!("css-snake.html#{}", Language::current().value()), text::NO_SCRIPT, text::NO_SCRIPT_IS)}
            </ul>
            <h2>{say(text::THE_TOUR)}</h2>
            <p>{say(text::LEARN_INTRO)}</p>
            <div class="row">
                {next.map(|link| view! { <a class="button primary" href=link>{say(go_on)}</a> })}
                <a class="button" href="#/learn/print">{say(text::ALL_ON_ONE_PAGE)}</a>
                <span class="help">{count}</span>
            </div>
            <SendWork what=text::SENDS_LESSONS finished />
            {parts}
            <Credit />
        </Document>
    }
}

fn part(lessons: &[Listed], group: &str, (name, about): (Phrase, Phrase)) -> impl IntoView + use<> {
    let entry = |(number, lesson): (u32, &Listed)| {
        let tick = is_finished(&lesson.slug)
            .then(|| view! { <span class="done">{say(text::DONE)}</span> });
        view! { <li><a href=lesson.link() data-number=number><span>{lesson.title.clone()}</span> {tick}</a></li> }
    };
    let own = (1..).zip(lessons).filter(|(_, lesson)| lesson.group == group);
    view! {
        <div>
            <h3>{say(name)}</h3>
            <p class="help">{say(about)}</p>
        </div>
        <ol class="lessons">{own.map(entry).collect_view()}</ol>
    }
}
