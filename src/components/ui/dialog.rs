//! A button in the header, and the dialog that it opens.

use std::cell::Cell;

use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use super::icon::Icon;
use crate::browser::back;
use crate::browser::focus::focus;
use crate::browser::listener::{began_in, origin};
use crate::text::{self, Phrase, say};

thread_local! {
    /// The name of the open dialog, which stays open when another language builds the page anew.
    static OPEN: Cell<Option<&'static str>> = const { Cell::new(None) };
    /// Whether its button had the focus when it opened.
    static HAD_FOCUS: Cell<bool> = const { Cell::new(false) };
}

pub fn is_any_open() -> bool {
    OPEN.get().is_some()
}

/// `name` tells it from the other dialogs, and is its button's class.
#[component]
pub fn Dialog(
    name: &'static str,
    title: Phrase,
    icon: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = RwSignal::new(OPEN.get() == Some(name));
    Effect::new(move || {
        let was_open = OPEN.get() == Some(name);
        if !is_open.get() {
            if was_open {
                OPEN.set(None);
                back::drop_step();
            }
            return;
        }
        // A dialog gives the focus back to whatever had it when it opened.
        if !was_open {
            let focused = document().query_selector(&format!("button.{name}:focus"));
            HAD_FOCUS.set(matches!(focused, Ok(Some(_))));
        } else if HAD_FOCUS.get() {
            focus(&format!("button.{name}"));
        }
        OPEN.set(Some(name));
        back::add_step();
        dialog.get().map(|dialog| dialog.show_modal());
    });
    // This event comes late, when the dialog may have been opened again.
    let closed = move |_: Event| {
        if dialog.try_get().flatten().is_some_and(|dialog| !dialog.open()) {
            is_open.set(false);
        }
    };
    let close = move |event: MouseEvent| {
        let is_for_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        let link = origin(&event, "a").and_then(|link| link.get_attribute("href"));
        if let Some(link) = link.filter(|_| !is_for_new_tab) {
            event.prevent_default();
            back::replace_step(&link);
        }
        let is_backdrop = event.target() == event.current_target();
        let done = is_backdrop || began_in(&event, ".done, a");
        if let Some(dialog) = dialog.get().filter(|_| done) {
            dialog.close();
            is_open.set(false);
        }
    };
    view! {
        <button class=format!("place {name}") aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            <Icon path=icon />
            <span>{say(title)}</span>
        </button>
        <dialog class=name node_ref=dialog aria-label=say(title) on:click=close on:cancel=move |_: Event| is_open.set(false) on:close=closed>
            <div class="sheet framed">
                <h2>{say(title)}</h2>
                // What is inside is made when it is wanted, so the first game does not wait for it.
                <div class="scrolls">{move || is_open.get().then(&*children)}</div>
                <button class="primary done">{say(text::DONE)}</button>
            </div>
        </dialog>
    }
}
