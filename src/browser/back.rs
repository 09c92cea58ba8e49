//! Gives an open dialog a step in the history, so that Back closes it and leaves the page alone.

use js_sys::Map;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::address::Address;
use super::listener::use_listener;
use super::memory;

/// Is there until the browser has been asked to leave the dialog's step.
const IS_CURRENT: &str = "is-current";
/// The hash of the step before the dialog's.
const BENEATH: &str = "beneath";

fn step() -> Map {
    memory::map("dialog-step")
}

/// Call this as a dialog opens. One that is built anew while it is open keeps its step.
pub fn add_step() {
    if step().has(&IS_CURRENT.into()) {
        return;
    }
    // The same state, so that a detour goes on under the dialog.
    if window().history().and_then(|history| history.push_state(&history.state()?, "")).is_ok() {
        step().set(&IS_CURRENT.into(), &true.into()).set(&BENEATH.into(), &hash().into());
    }
}

/// Call this as a dialog closes.
pub fn drop_step() {
    if step().delete(&IS_CURRENT.into()) {
        let _ = window().history().and_then(|history| history.back());
    }
}

/// Follows a link in a dialog. Its page takes the dialog's step.
pub fn replace_step(link: &str) {
    step().clear();
    let _ = window().location().replace(link);
}

/// Closes the open dialog when the browser leaves its step.
pub fn use_back(address: RwSignal<Address>) {
    use_listener(&window(), "popstate", move |_| {
        // What was chosen in the dialog may have changed the address, which Back must not undo.
        let is_beneath = step().get(&BENEATH.into()) == hash();
        if is_beneath && Address::current() != *address.read_untracked() {
            address.read_untracked().show();
        }
        step().clear();
        if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
            dialog.unchecked_ref::<HtmlDialogElement>().close();
        }
    });
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}
