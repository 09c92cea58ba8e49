//! A button for what cannot be undone: it asks first.

use leptos::html::Button;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::text::{self, Phrase, say};

#[component]
pub fn Confirm(
    label: Phrase,
    question: Phrase,
    yes: Phrase,
    on_yes: Callback<()>,
) -> impl IntoView {
    let (is_asking, button) = (RwSignal::new(false), NodeRef::<Button>::new());
    let press = move |click: MouseEvent| {
        if !is_asking.get() {
            is_asking.set(true);
        } else if is_answer(&click) {
            is_asking.set(false);
            on_yes.run(());
        }
    };
    let cancel = move |click: MouseEvent| {
        if is_answer(&click) {
            is_asking.set(false);
            button.get().map(|button| button.focus());
        }
    };
    view! {
        <Show when=move || is_asking.get()><p class="aside" role="alert">{say(question)}</p></Show>
        <button type="button" node_ref=button on:click=press prop:textContent=move || say(if is_asking.get() { yes } else { label })></button>
        <Show when=move || is_asking.get()><button type="button" on:click=cancel>{say(text::CANCEL)}</button></Show>
    }
}

/// The second half of a double click is no answer, whichever button it lands on.
fn is_answer(click: &MouseEvent) -> bool {
    click.detail() < 2
}
