//! Messages about something that went wrong.

use leptos::prelude::*;

use super::icon::{self, Icon};
use crate::text::{self, say};

/// Shows `message` until the player dismisses it. Another message shows again.
#[component]
pub fn Notice(message: impl Fn() -> Option<String> + Send + Sync + 'static) -> impl IntoView {
    let message = Memo::new(move |_| message());
    let dismissed = RwSignal::new(None);
    move || {
        let shown = message.get().filter(|message| dismissed.read().as_ref() != Some(message));
        shown.map(|shown| view! {
            <div class="notice">
                <p role="alert" prop:textContent=shown></p>
                <button class="tool" aria-label=say(text::DISMISS) on:click=move |_| dismissed.set(message.get())>
                    <Icon path=icon::CLOSE />
                </button>
            </div>
        })
    }
}

/// A message that stays beside its cause.
pub fn complaint(message: impl Into<String>) -> AnyView {
    view! { <p class="complaint" role="alert" prop:textContent=message.into()></p> }.into_any()
}
