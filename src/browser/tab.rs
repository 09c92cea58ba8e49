//! What one tab keeps for itself. It outlasts a reload, and other tabs do not see it.
//! Where the browser's store is blocked, it lasts until the page closes.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;
use web_sys::Storage;

use super::storage::PREFIX;

thread_local! {
    static REMEMBERED: RefCell<HashMap<String, String>> = RefCell::default();
}

pub fn load(name: &str) -> Option<String> {
    let remembered = REMEMBERED.with_borrow(|values| values.get(name).cloned());
    remembered.or_else(|| store()?.get_item(&[PREFIX, name].concat()).ok()?)
}

pub fn save(name: &str, value: &str) {
    REMEMBERED.with_borrow_mut(|values| values.insert(name.into(), value.into()));
    if let Some(store) = store() {
        let _ = store.set_item(&[PREFIX, name].concat(), value);
    }
}

fn store() -> Option<Storage> {
    window().session_storage().ok()?
}
