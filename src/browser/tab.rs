//! What one tab keeps for itself. It outlasts a reload, and other tabs do not see it.
//! Where the browser's store is blocked, it lasts until the page closes.

use leptos::prelude::*;
use web_sys::Storage;

use super::memory;
use super::storage::PREFIX;

pub fn load(name: &str) -> Option<String> {
    let remembered = memory::map("tab").get(&name.into()).as_string();
    remembered.or_else(|| store()?.get_item(&[PREFIX, name].concat()).ok()?)
}

pub fn save(name: &str, value: &str) {
    memory::map("tab").set(&name.into(), &value.into());
    if let Some(store) = store() {
        let _ = store.set_item(&[PREFIX, name].concat(), value);
    }
}

fn store() -> Option<Storage> {
    window().session_storage().ok()?
}
