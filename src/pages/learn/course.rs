//! One page of the course: the set-up, a step, the game of one's own, or the help.

use leptos::prelude::*;
use leptos_meta::Title;

use super::fetched::{Credit, Fetched};
use crate::browser::scroll::use_kept_scroll;
use crate::pages::book::Listed;
use crate::text::{self, Phrase, fill, say};

/// These come after the steps, and go by their slugs.
const UNNUMBERED: [&str; 2] = ["own-game", "help"];

/// What follows `#/build/` in a page's address.
pub fn name(pages: &[Listed], index: usize) -> String {
    let slug = &pages[index].slug;
    if UNNUMBERED.contains(&slug.as_str()) { slug.clone() } else { index.to_string() }
}

#[component]
pub fn CoursePage(pages: Vec<Listed>, index: usize) -> impl IntoView {
    let link = |index| match index {
        0 => "#/build".to_owned(),
        _ => format!("#/build/{}", name(&pages, index)),
    };
    let marker = |(number, page): (usize, &Listed)| {
        let title = page.title.clone();
        let (text, label) = if UNNUMBERED.contains(&page.slug.as_str()) {
            (title.clone(), title)
        } else {
            (number.to_string(), format!("{number}. {title}"))
        };
        let current = (number == index).then_some("step");
        view! { <a href=link(number) title=label.clone() aria-label=label aria-current=current>{text}</a> }
    };
    let markers = pages.iter().enumerate().map(marker).collect_view();
    let towards = |index: usize, label: Phrase, class: &'static str| {
        let label = fill(label, &[&pages.get(index)?.title]);
        Some(view! { <a class=class href=link(index)>{label}</a> })
    };
    view! {
        <Title text=format!("GameBox: {}", pages[index].title) />
        <article class="document lesson">
            <nav class="steps" aria-label=say(text::BUILD_IT)>{markers}</nav>
            // The piece runs once the text has come, and before that the page is too short to scroll.
            <div><Fetched address=pages[index].file.clone() piece=use_kept_scroll /></div>
            <div class="row">
                {index.checked_sub(1).and_then(|index| towards(index, text::BACK_TO_STEP, "button"))}
                {towards(index + 1, text::ON_TO_STEP, "button primary")}
            </div>
            <Credit />
        </article>
    }
}
