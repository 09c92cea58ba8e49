//! Gives an open dialog a step in the history, so that Back closes it and leaves the page alone.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::address::Address;
use super::listener::use_listener;

thread_local! {
    /// True until the browser has been asked to leave the dialog's step.
    static HAS_STEP: Cell<bool> = const { Cell::new(false) };
    /// The hash of the step before the dialog's.
    static BENEATH: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Call this as a dialog opens. One that is built anew while it is open keeps its step.
pub fn add_step() {
    if HAS_STEP.get() {
        return;
    }
    // The same state, so that a subpage goes on under the dialog.
    if window().history().and_then(|history| history.push_state(&history.state()?, "")).is_ok() {
        HAS_STEP.set(true);
        BENEATH.set(Some(hash()));
    }
}

/// Call this as a dialog closes.
pub fn drop_step() {
    if HAS_STEP.replace(false) {
        let _ = window().history().and_then(|history| history.back());
    }
}

/// Follows a link in a dialog. Its page takes the dialog's step.
pub fn replace_step(link: &str) {
    HAS_STEP.set(false);
    BENEATH.set(None);
    let _ = window().location().replace(link);
}

/// Closes the open dialog when the browser leaves its step.
pub fn use_back(address: RwSignal<Address>) {
    use_listener(&window(), "popstate", move |_| {
        // What was chosen in the dialog may have changed the address, which Back must not undo.
        let is_beneath = BENEATH.take() == Some(hash());
        if is_beneath && Address::current() != *address.read_untracked() {
            address.read_untracked().show();
        }
        HAS_STEP.set(false);
        if let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
            dialog.unchecked_ref::<HtmlDialogElement>().close();
        }
    });
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}
