//! The bot's code: a text box with line numbers, kept in the browser as it is typed.

use leptos::prelude::*;

use super::tasks::first_bot;
use crate::browser::listener::use_listener;
use crate::browser::person::Person;
use crate::browser::storage;
use crate::text::{self, say};

/// The box grows with the code, from this many lines.
const FEWEST_ROWS: usize = 12;

#[derive(Clone, Copy)]
pub struct Draft {
    code: RwSignal<String>,
}

fn key() -> String {
    Person::current().key("bot")
}

/// Every tab shows the one draft, so that none overwrites another's work with an older text.
pub fn use_draft() -> Draft {
    let kept = || storage::load_text(&key()).unwrap_or_else(first_bot);
    let code = RwSignal::new(kept());
    use_listener(&window(), "storage", move |_| {
        if kept() != code.get_untracked() {
            code.set(kept());
        }
    });
    Draft { code }
}

impl Draft {
    pub fn code(self) -> String {
        self.code.get_untracked()
    }

    pub fn write(self, code: String) {
        storage::save(&key(), &code);
        self.code.set(code);
    }
}

#[component]
pub fn CodeBox(draft: Draft) -> impl IntoView {
    let rows = Memo::new(move |_| draft.code.read().split('\n').count().max(FEWEST_ROWS));
    let numbers = move || (1..=rows.get()).map(|line| format!("{line}\n")).collect::<String>();
    view! {
        <label for="bot-code">{say(text::YOUR_BOT)}</label>
        <div class="code-box" translate="no">
            <pre aria-hidden="true" prop:textContent=numbers></pre>
            <textarea
                id="bot-code"
                rows=move || rows.get() + 1
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                prop:value=move || draft.code.get()
                on:input=move |event| draft.write(event_target_value(&event))
            ></textarea>
        </div>
    }
}
