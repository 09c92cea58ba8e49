//! Which lessons and tasks this browser has finished.

use crate::browser::storage;

const KEY: &str = "lessons";

fn finished() -> String {
    storage::load_text(KEY).unwrap_or_default()
}

pub fn is_finished(slug: &str) -> bool {
    finished().split(' ').any(|done| done == slug)
}

pub fn finish(slug: &str) {
    if !is_finished(slug) {
        storage::save(KEY, format!("{} {slug}", finished()).trim());
    }
}
