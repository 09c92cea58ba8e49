//! Which lessons and tasks the person at this browser has finished.

use crate::browser::person::Person;
use crate::browser::storage;

fn key() -> String {
    Person::current().key("lessons")
}

pub fn finished() -> Vec<String> {
    storage::load_text(&key()).unwrap_or_default().split_whitespace().map(String::from).collect()
}

pub fn is_finished(slug: &str) -> bool {
    finished().iter().any(|done| done == slug)
}

pub fn finish(slug: &str) {
    if !is_finished(slug) {
        storage::save(&key(), format!("{} {slug}", finished().join(" ")).trim());
    }
}
