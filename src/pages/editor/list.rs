//! My levels: each one to open, or to delete.

use leptos::prelude::*;

use super::Draft;
use super::my_levels::{self, Version};
use crate::browser::listener::use_listener;
use crate::components::ui::confirm::Confirm;
use crate::rules::snake::Level;
use crate::text::{self, say};

#[component]
pub fn MyLevels(draft: Draft) -> impl IntoView {
    let changed = Trigger::new();
    use_listener(&window(), "storage", move |_| changed.notify());
    // Reading every level at each stroke would be wasted, so only these wake the list.
    let shown = Memo::new(move |_| {
        let now = draft.now.read();
        let is_saved = my_levels::load(now.key.clone()).is_some();
        (now.key.clone(), label_of(draft.level.read().as_ref().ok()), is_saved)
    });
    let levels = move || {
        changed.track();
        shown.with(|_| my_levels::all())
    };
    let entry = move |level: Version| {
        let key = StoredValue::new(level.key);
        let is_open = move || shown.read().0 == *key.read_value();
        let open = move |_| {
            if let Some(level) = my_levels::load(key.get_value()) {
                draft.switch_to(level);
            }
        };
        let delete = Callback::new(move |()| {
            draft.delete(&key.read_value());
            changed.notify();
        });
        view! {
            <li class="row">
                <button class="name" aria-pressed=move || is_open().to_string() on:click=open>{label(&level.text)}</button>
                <Confirm label=text::DELETE question=text::DELETE_FOR_GOOD yes=text::DELETE_NOW on_yes=delete />
            </li>
        }
    };
    view! {
        <h3>{say(text::MY_LEVELS)}</h3>
        <ul class="my-levels">
            <For each=levels key=|level| (level.key.clone(), label(&level.text)) children=entry />
            <li><button on:click=move |_| draft.begin_another()>{say(text::NEW_LEVEL)}</button></li>
        </ul>
    }
}

fn label(text: &str) -> String {
    label_of(text.parse().ok().as_ref())
}

fn label_of(level: Option<&Level>) -> String {
    let Some(level) = level else { return say(text::UNFINISHED_LEVEL).to_owned() };
    let name =
        Some(level.name()).filter(|name| !name.is_empty()).unwrap_or(say(text::UNNAMED_LEVEL));
    format!("{name} · {}", level.size().to_string().replace('x', "×"))
}
