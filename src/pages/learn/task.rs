//! Something for the learner to try, with its check, a hint and a solution.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::progress::{finish, is_finished};
use crate::components::ui::copy::CopyButton;
use crate::rules::daily::work::TASK;
use crate::text::{self, Phrase, say};

#[derive(Clone, Copy)]
pub struct Task {
    /// Under this the browser remembers that it is solved.
    pub name: &'static str,
    pub goal: Phrase,
    pub hint: Phrase,
}

/// `is_solved` is the check of the latest run. A task that was solved once stays solved.
#[component]
pub fn TaskCard(task: Task, solution: String, is_solved: Signal<bool>) -> impl IntoView {
    let name = format!("{TASK}{}", task.name);
    let done = RwSignal::new(is_finished(&name));
    Effect::new(move || {
        if is_solved.get() {
            finish(&name);
            done.set(true);
        }
    });
    let verdict = move || say(if done.get() { text::SOLVED } else { text::NOT_YET });
    view! {
        <div class="task" data-task=task.name class:solved=done>
            <p aria-live="polite" aria-atomic="true">
                <b>{say(task.goal)}</b> " " <span class="mark" prop:textContent=verdict></span>
            </p>
            <details><summary>{say(text::HINT)}</summary><p>{say(task.hint)}</p></details>
            <details>
                <summary>{say(text::SOLUTION)}</summary>
                <div class="to-copy">
                    <CopyButton label=text::COPY content=solution.clone() />
                    <pre tabindex="0" translate="no">{solution}</pre>
                </div>
            </details>
        </div>
    }
}

/// A handler of `keydown` that calls `run` at Ctrl+Enter.
pub fn run_on_shortcut(run: impl Fn()) -> impl Fn(KeyboardEvent) {
    move |event| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            run();
        }
    }
}
