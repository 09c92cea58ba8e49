//! The levels that were drawn in this browser. Each has a key of its own, so no tab or file replaces one.

use crate::browser::{fresh_seed, storage, tab};

/// Names the level that was edited last, and in the tab's own store the one that this tab shows.
const EDITING: &str = "editing";

/// A level's text at some moment, and where that level is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub key: String,
    pub text: String,
}

/// Earlier versions kept one level, as `draft`.
pub fn is_level(key: &str) -> bool {
    key == "draft" || key.starts_with("level.")
}

pub fn load(key: String) -> Option<Version> {
    if !is_level(&key) {
        return None;
    }
    let text = storage::load_text(&key)?;
    Some(Version { key, text })
}

/// Newest first.
pub fn all() -> Vec<Version> {
    storage::names().into_iter().rev().filter_map(load).collect()
}

/// The level that this tab showed before a reload, or else the one that was edited last.
pub fn latest() -> Option<Version> {
    let own = tab::load(EDITING);
    let edited = || storage::load_text(EDITING);
    own.and_then(load).or_else(|| load(edited()?)).or_else(|| all().into_iter().next())
}

/// Keeps a text as a new level, unless one has it already.
pub fn add(text: &str) {
    if all().iter().all(|level| level.text != text) {
        storage::save(&Version::new(text.to_owned()).key, text);
    }
}

impl Version {
    /// A level that is not saved yet. Keys sort by age.
    pub fn new(text: String) -> Self {
        Self { key: format!("level.{:013}-{}", js_sys::Date::now() as u64, fresh_seed()), text }
    }

    /// Saves `text` in place of this version. If another tab has changed the level, both are kept.
    pub fn followed_by(&self, text: String) -> Self {
        let is_stale = load(self.key.clone()).is_some_and(|stored| stored != *self);
        let next = if is_stale { Self::new(text) } else { Self { key: self.key.clone(), text } };
        storage::save(&next.key, &next.text);
        storage::save(EDITING, &next.key);
        next
    }

    /// Makes this the level that a reload of this tab brings back.
    pub fn claim_tab(&self) {
        tab::save(EDITING, &self.key);
    }
}
