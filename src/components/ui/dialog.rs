//! A button in the header, and the dialog that it opens.

use leptos::html;
use leptos::prelude::*;

use super::icon::Icon;
use crate::browser::focus::release_focus;
use crate::browser::listener::began_in;
use crate::text::{self, Phrase, say};

#[component]
pub fn Dialog(title: Phrase, icon: &'static str, children: ChildrenFn) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    // What is inside is made when it is wanted, so the first game does not wait for it.
    let is_wanted = RwSignal::new(false);
    let open = move |event: web_sys::MouseEvent| {
        release_focus(&event);
        is_wanted.set(true);
    };
    Effect::new(move || {
        if is_wanted.get() {
            dialog.get().map(|dialog| dialog.show_modal());
        }
    });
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
        <dialog node_ref=dialog aria-label=say(title) on:click=close>
            <div class="sheet">
                <h2>{say(title)}</h2>
                {move || is_wanted.get().then(&*children)}
                <button class="primary done">{say(text::DONE)}</button>
            </div>
        </dialog>
    }
}
