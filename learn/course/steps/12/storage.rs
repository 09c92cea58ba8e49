//! Keeps the best score in the browser. Where storage is blocked, the game plays without it.

use leptos::prelude::window;
use web_sys::Storage;

const KEY: &str = "snake.best";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn load_best() -> Option<usize> {
    storage()?.get_item(KEY).ok()??.parse().ok()
}

pub fn save_best(best: usize) {
    if let Some(storage) = storage() {
        let _ = storage.set_item(KEY, &best.to_string());
    }
}
