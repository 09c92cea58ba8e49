//! A button in the header, and the dialog that it opens.

use leptos::html;
use leptos::prelude::*;

use super::icon::Icon;
use crate::browser::listener::began_in;
use crate::text::{self, Phrase, say};

/// The title of the dialog that is open. It is shared through context from outside the page,
/// so the dialog is still open when another language has built the page anew.
#[derive(Clone, Copy, Default)]
pub struct OpenDialog(RwSignal<Option<Phrase>>);

#[component]
pub fn Dialog(title: Phrase, icon: &'static str, children: ChildrenFn) -> impl IntoView {
    let (dialog, OpenDialog(shown)) = (NodeRef::<html::Dialog>::new(), expect_context());
    // What is inside is made when it is wanted, so the first game does not wait for it.
    let is_wanted = move || shown.get() == Some(title);
    let open = move |_| shown.set(Some(title));
    Effect::new(move || {
        if is_wanted() {
            dialog.get().map(|dialog| dialog.show_modal());
        }
    });
    // This event comes late, when a dialog may have been opened again.
    let closed = move |_: web_sys::Event| {
        if is_wanted() && dialog.get().is_some_and(|dialog| !dialog.open()) {
            shown.set(None);
        }
    };
    let close = move |event: web_sys::MouseEvent| {
        let done = began_in(&event, ".done, a") || !began_in(&event, ".sheet");
        if let Some(dialog) = dialog.get().filter(|_| done) {
            dialog.close();
        }
    };
    view! {
        <button class="tool" aria-label=say(title) aria-haspopup="dialog" on:click=open>
            <Icon path=icon />
        </button>
        <dialog node_ref=dialog aria-label=say(title) on:click=close on:close=closed>
            <div class="sheet framed">
                <h2>{say(title)}</h2>
                <div class="scrolls">{move || is_wanted().then(&*children)}</div>
                <button class="primary done">{say(text::DONE)}</button>
            </div>
        </dialog>
    }
}
