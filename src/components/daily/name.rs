//! The player's name. It is asked for once, and serves the ranked game and every group.

use leptos::prelude::*;

use super::record;
use crate::browser::focus::focus;
use crate::components::ui::notice::complaint;
use crate::daily::clean_name;
use crate::text::{self, say};

#[derive(Clone, Copy)]
pub struct Name {
    /// Empty until one has been given.
    pub known: RwSignal<String>,
    typed: RwSignal<String>,
    is_asked: RwSignal<bool>,
    is_bad: RwSignal<bool>,
}

impl Name {
    pub fn load() -> Self {
        let known = clean_name(&record::name()).unwrap_or_default();
        Self {
            is_asked: RwSignal::new(known.is_empty()),
            typed: RwSignal::new(known.clone()),
            known: RwSignal::new(known),
            is_bad: RwSignal::new(false),
        }
    }

    /// Keeps what has been typed; or, if that is no name, points at the field.
    pub fn settle(self) -> Option<String> {
        let name = clean_name(&self.typed.get_untracked()).ok();
        self.is_bad.set(name.is_none());
        match &name {
            Some(name) if *name == self.known.get_untracked() => {}
            Some(name) => {
                record::keep_name(name);
                self.known.set(name.clone());
            }
            None => focus("#daily-name"),
        }
        name
    }
}

#[component]
pub fn NameField(name: Name) -> impl IntoView {
    let change = move |_| {
        name.is_asked.set(true);
        request_animation_frame(|| focus("#daily-name"));
    };
    let field = move || match name.is_asked.get() {
        true => view! {
            <div class="row opener">
                <label for="daily-name">{say(text::YOUR_NAME)}</label>
                <input id="daily-name" autocomplete="nickname" dir="auto" bind:value=name.typed />
            </div>
        }
        .into_any(),
        false => view! {
            <p class="row playing-as">
                <span>{say(text::PLAYING_AS)} " " <bdi>{name.known.get_untracked()}</bdi></span>
                <button type="button" on:click=change>{say(text::CHANGE_NAME)}</button>
            </p>
        }
        .into_any(),
    };
    view! { {field} {move || name.is_bad.get().then(|| complaint(say(text::BAD_NAME)))} }
}
