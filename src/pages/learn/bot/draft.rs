//! The bot's code: a text box with line numbers, kept in the browser as it is typed.

use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::tasks::first_bot;
use crate::browser::indenting::indent;
use crate::browser::listener::use_listener;
use crate::browser::person::Person;
use crate::browser::storage;
use crate::text::{self, say};

pub const PROGRAM: &str = "bot.cjs";
const BEFORE_CODE: &str = "\
// Run it with: gamebox bot --seed 1 --games 20 -- node bot.cjs
// Standard output is for the moves, so the console writes to standard error.
globalThis.console = new console.Console(process.stderr);
";
const AFTER_CODE: &str = r#"// Answers each line that gamebox sends with a move.
void import("node:readline").then(({ createInterface }) => {
  createInterface(process.stdin).on("line", (line) => process.stdout.write(`${steer(JSON.parse(line))}\n`));
});
"#;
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

    /// The code as a program that `gamebox bot` runs.
    pub fn as_program(self) -> String {
        format!("{BEFORE_CODE}\n{}\n\n{AFTER_CODE}", self.code().trim_end())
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
    // Tab moves on after Escape, and for someone who has come by Tab and is only passing through.
    let (tab_leaves, has_indented) = (StoredValue::new(false), StoredValue::new(false));
    let press = move |key: KeyboardEvent| match key.key().as_str() {
        "Escape" => tab_leaves.set_value(true),
        "Tab" if tab_leaves.get_value() || key.repeat() && !has_indented.get_value() => {}
        "Shift" => {}
        name => {
            tab_leaves.set_value(false);
            has_indented.set_value(indent(&key).is_some() && name == "Tab");
        }
    };
    let release = move |key: KeyboardEvent| {
        if key.key() == "Tab" && !has_indented.get_value() {
            tab_leaves.set_value(true);
        }
    };
    let reset = move || {
        tab_leaves.set_value(false);
        has_indented.set_value(false);
    };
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
                aria-describedby="tab-key"
                prop:value=move || draft.code.get()
                on:input=move |event| draft.write(event_target_value(&event))
                on:keydown=press
                on:keyup=release
                on:pointerdown=move |_| reset()
                on:blur=move |_| reset()
                {..custom_attribute("autocorrect", "off")}
            ></textarea>
        </div>
        <p class="help with-keys" id="tab-key">{say(text::TAB_INDENTS)}</p>
    }
}
