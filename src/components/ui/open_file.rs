//! A button that asks for one of the player's files.

use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

use crate::text::{self, say};

#[component]
pub fn OpenFile(on_file: impl Fn(File) + Send + 'static) -> impl IntoView {
    let chosen = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file(file);
        }
        // Or choosing the same file again would not count as a change.
        input.set_value("");
    };
    view! {
        <label class="button">
            {say(text::OPEN_FILE)}
            <input class="unseen" type="file" on:change=chosen />
        </label>
    }
}
