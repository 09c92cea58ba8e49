//! The levels that were drawn in this browser. Each has a key of its own, so no tab or file replaces one.

use crate::browser::{fresh_seed, storage, tab};
use crate::rules::snake::{Level, upgrade};

/// Names the level that was opened or edited last, and in the tab's own store the one that this tab shows.
const EDITING: &str = "editing";
/// Stands before a stored text that the first text format would read as another level.
const SECOND_FORMAT: &str = "// format 2\n";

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
    let text = from_stored(&storage::load_text(&key)?);
    Some(Version { key, text })
}

fn from_stored(stored: &str) -> String {
    match stored.strip_prefix(SECOND_FORMAT) {
        Some(text) => text.to_owned(),
        None if stored.len() > Level::MAX_BYTES => stored.to_owned(),
        None => upgrade(stored),
    }
}

fn save(Version { key, text }: &Version) {
    let prefix = if from_stored(text) == *text { "" } else { SECOND_FORMAT };
    storage::save(key, &format!("{prefix}{text}"));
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

/// The level that has this text. If none has, it is saved as a new one.
pub fn keep(text: String) -> Version {
    all().into_iter().find(|level| level.text == text).unwrap_or_else(|| {
        let level = Version::new(text);
        save(&level);
        level
    })
}

/// Keeps a level that another browser has stored.
pub fn add(stored: &str) {
    keep(from_stored(stored));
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
        save(&next);
        next
    }

    /// Makes this the level that a reload of this tab brings back, and that a new tab opens.
    pub fn claim_tab(&self) {
        storage::save(EDITING, &self.key);
        tab::save(EDITING, &self.key);
    }
}
