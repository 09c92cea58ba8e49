//! A button that copies text, or shows it where the browser allows no copying.

use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use crate::browser::sharing::{Sent, copy};
use crate::text::{self, Phrase, say};

#[component]
pub fn CopyButton(label: Phrase, #[prop(into)] content: Signal<String>) -> impl IntoView {
    // What was last offered, and whether the clipboard took it.
    let offered = RwSignal::new(None);
    let offer = move |_| {
        let content = content.get_untracked();
        copy(&content.clone(), move |outcome| {
            offered.try_set(Some((content, outcome == Sent::Copied)));
        });
    };
    let outcome = move || offered.get().filter(|(offered, _)| *offered == content.get());
    let caption =
        move || say(if matches!(outcome(), Some((_, true))) { text::COPIED } else { label });
    let fallback = move || {
        let (content, _) = outcome().filter(|&(_, copied)| !copied)?;
        let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
        Some(view! { <input readonly aria-label=say(label) value=content on:focus=select /> })
    };
    view! {
        <button aria-live="polite" on:click=offer prop:textContent=caption></button>
        {fallback}
    }
}
