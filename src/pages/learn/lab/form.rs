//! A piece's fields, its Run button and its result.

use leptos::prelude::*;

use super::piece::{Challenge, Piece};
use crate::browser::tab;
use crate::components::ui::notice::complaint;
use crate::pages::learn::task::{TaskCard, run_on_shortcut};
use crate::text::{self, Phrase, fill, say};

/// Longer than any level, so that the level's own limit is the one that speaks.
const MAX_INPUT: usize = 100_000;

#[component]
pub fn Lab(slug: String, piece: Piece) -> impl IntoView {
    let first = move || piece.fields.iter().map(|&(_, text)| text.to_owned()).collect::<Vec<_>>();
    let typed = use_kept_texts(format!("lesson.{slug}.typed"), first());
    let running = use_kept_texts(format!("lesson.{slug}.running"), first());
    let run = move || running.set(typed.get());
    let reset = move |_| {
        typed.set(first());
        run();
    };
    let field = move |(index, &(label, text)): (usize, &(Phrase, &'static str))| {
        let id = format!("lab-field-{index}");
        view! {
            <div>
                <label for=id.clone()>{say(label)}</label>
                <textarea
                    id=id
                    rows=text.lines().count()
                    spellcheck="false"
                    autocapitalize="off"
                    prop:value=move || typed.read()[index].clone()
                    on:input=move |event| typed.write()[index] = event_target_value(&event)
                ></textarea>
            </div>
        }
    };
    let result = move || {
        let inputs = running.get();
        let outcome = match is_too_long(&inputs) {
            true => Err(fill(text::FIELD_TOO_LONG, &[&MAX_INPUT])),
            false => untrack(|| (piece.run)(&inputs)),
        };
        outcome.unwrap_or_else(complaint)
    };
    let card = move |Challenge { task, solution, check }| {
        let is_solved = move || running.with(|inputs| !is_too_long(inputs) && check(inputs));
        view! { <TaskCard task solution=solution.to_owned() is_solved=Signal::derive(is_solved) /> }
    };
    view! {
        <section class="lab" aria-label=say(text::TRY_IT) on:keydown=run_on_shortcut(run)>
            <div class="inputs">{piece.fields.iter().enumerate().map(field).collect_view()}</div>
            <div class="row">
                <button class="primary" on:click=move |_| run()>{say(text::RUN)}</button>
                <button on:click=reset>{say(text::RESET)}</button>
                <span class="help with-keys">{say(text::RUN_SHORTCUT)}</span>
            </div>
            <div class="result">{result}</div>
            {piece.challenge.map(card)}
        </section>
    }
}

/// A text for each field, which the tab keeps while the reader is on another page.
fn use_kept_texts(name: String, first: Vec<String>) -> RwSignal<Vec<String>> {
    let kept = tab::load(&name).and_then(|json| serde_json::from_str::<Vec<String>>(&json).ok());
    let texts = RwSignal::new(kept.filter(|kept| kept.len() == first.len()).unwrap_or(first));
    Effect::watch(
        move || serde_json::to_string(&*texts.read()).unwrap_or_default(),
        move |json, _, _| tab::save(&name, json),
        false,
    );
    texts
}

fn is_too_long(inputs: &[String]) -> bool {
    inputs.iter().any(|input| input.len() > MAX_INPUT)
}

/// The same on paper: what the fields hold at first, the map that is played, and the task.
#[component]
pub fn PrintedLab(piece: Piece, map: Option<String>) -> impl IntoView {
    let figure = |label: Phrase, text: String| {
        view! { <figure><figcaption>{say(label)}</figcaption><pre>{text}</pre></figure> }
    };
    let fields = piece.fields.iter().map(|&(label, text)| figure(label, text.into()));
    let map = map.map(|map| figure(text::MAP_AND_LETTERS, map));
    view! {
        <div class="printed-fields">{fields.collect_view()} {map}</div>
        {piece.challenge.map(|challenge| printed_task(challenge.task.goal))}
    }
}

pub fn printed_task(goal: Phrase) -> impl IntoView {
    view! { <p class="printed-task">{say(goal)}</p> }
}
