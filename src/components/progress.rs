//! The lessons, and which of them this browser has finished.

use crate::browser::storage;

const KEY: &str = "lessons";

/// Each lesson's slug and title, in order.
pub const LESSONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

fn finished() -> String {
    storage::load(KEY, |slugs| Some(slugs.to_owned())).unwrap_or_default()
}

pub fn is_finished(slug: &str) -> bool {
    finished().split(' ').any(|done| done == slug)
}

pub fn finish(slug: &str) {
    if !is_finished(slug) {
        storage::save(KEY, format!("{} {slug}", finished()).trim());
    }
}
