//! A button in the header, and the dialog that it opens.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use super::anew::anew;
use super::effect::effect;
use super::icon::Icon;
use crate::browser::focus::focus;
use crate::browser::listener::{began_in, origin};
use crate::browser::{back, memory};
use crate::text::{self, Phrase, say};

/// The dialogs that are open, and whether each one's button had the focus. So they stay open
/// when another language, or another bundle, builds the page anew.
const OPEN: &str = "dialogs";

pub fn is_any_open() -> bool {
    memory::map(OPEN).size() > 0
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
    // The first screen is drawn without a browser.
    let is_open =
        RwSignal::new(cfg!(target_arch = "wasm32") && memory::map(OPEN).has(&name.into()));
    effect(move || {
        let (open, button) = (memory::map(OPEN), ["button.", name].concat());
        if !is_open.get() {
            if open.delete(&name.into()) {
                back::drop_step();
            }
            return;
        }
        // A dialog gives the focus back to whatever had it when it opened.
        if open.get(&name.into()).is_truthy() {
            focus(&button);
        }
        let has_focus = document().query_selector(&[&button, ":focus"].concat());
        open.set(&name.into(), &matches!(has_focus, Ok(Some(_))).into());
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
        let done = began_in(&event, ".done, a") || !began_in(&event, ".sheet");
        if let Some(dialog) = dialog.get().filter(|_| done) {
            dialog.close();
            is_open.set(false);
        }
    };
    view! {
        <button class=["place ", name].concat() aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            <Icon path=icon />
            <span>{say(title)}</span>
        </button>
        <dialog class=name node_ref=dialog aria-label=say(title) on:click=close on:cancel=move |_: Event| is_open.set(false) on:close=closed>
            <div class="sheet framed">
                <h2>{say(title)}</h2>
                // What is inside is made when it is wanted, so the first game does not wait for it.
                <div class="scrolls">{move || if is_open.get() { children() } else { anew(()) }}</div>
                <button class="primary done">{say(text::DONE)}</button>
            </div>
        </dialog>
    }
}
