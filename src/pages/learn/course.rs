//! One page of the course. The first is the set-up, and each after it is a step.

use leptos::prelude::*;
use leptos_meta::Title;

use super::fetched::{Credit, Fetched};
use super::list::Listed;
use crate::browser::scroll::use_kept_scroll;
use crate::text::{self, Phrase, fill, say};

fn link(step: usize) -> String {
    if step == 0 { "#/build".into() } else { format!("#/build/{step}") }
}

#[component]
pub fn Step(pages: Vec<Listed>, step: usize) -> impl IntoView {
    let last = pages.len() - 1;
    let marker = |(number, page): (usize, &Listed)| {
        let label = format!("{number}. {}", page.title);
        let current = (number == step).then_some("step");
        view! { <a href=link(number) title=label.clone() aria-label=label aria-current=current>{number}</a> }
    };
    let markers = pages.iter().enumerate().map(marker).collect_view();
    let towards = |step: usize, label: Phrase, class: &'static str| {
        let label = fill(label, &[&pages.get(step)?.title]);
        Some(view! { <a class=class href=link(step)>{label}</a> })
    };
    // The set-up shows where the course is going.
    let shown = if step == 0 { last } else { step };
    let running = move || {
        // This runs once the text has come, and before that the page is too short to scroll.
        use_kept_scroll();
        let title = fill(text::STEP_RUNNING, &[&shown]);
        view! {
            <figure class="running">
                <figcaption>{title.clone()}</figcaption>
                <iframe src=format!("step.html#{shown}") title=title></iframe>
            </figure>
        }
    };
    let how_to_check = (step > 0).then(|| {
        view! {
            <p class="help">
                {fill(text::CHECK_YOUR_STEP, &[&step])} " "
                <code translate="no">"trunk serve check.html --open"</code>
            </p>
        }
    });
    view! {
        <Title text=format!("GameBox: {}", pages[step].title) />
        <article class="document lesson">
            <nav class="steps" aria-label=say(text::BUILD_IT)>{markers}</nav>
            <div><Fetched address=pages[step].file.clone() piece=running /></div>
            {how_to_check}
            <div class="row">
                {step.checked_sub(1).and_then(|step| towards(step, text::BACK_TO_STEP, "button"))}
                {towards(step + 1, text::ON_TO_STEP, "button primary")}
            </div>
            <Credit />
        </article>
    }
}
