//! The file of saves: one JSON object of the stored keys and values.

use std::collections::{BTreeMap, BTreeSet};

use super::kind::Kind;
use crate::browser::storage::{self, PREFIX, VERSION};
use crate::components::editor::my_levels;
use crate::components::room::SECRET_KEY;
use crate::text::{self, Phrase};

/// Browsers give a site about five million characters.
pub const MAX_BYTES: usize = 20 << 20;

pub fn export() -> String {
    let mut saves = BTreeMap::new();
    let travels = |name: &&String| !name.starts_with("unreadable.") && !name.ends_with(SECRET_KEY);
    for name in storage::names().iter().filter(travels) {
        saves.extend(
            storage::load_text(name)
                .map(|value| ([PREFIX, name].concat(), format!("{VERSION}:{value}"))),
        );
    }
    serde_json::to_string_pretty(&saves).unwrap_or_default()
}

/// Adds the file's saves to the browser's, and loses none of those. A bad file changes nothing.
/// Returns the kinds of which something was added.
pub fn import(file: &str) -> Result<BTreeSet<Kind>, Phrase> {
    let saves: BTreeMap<String, String> =
        serde_json::from_str(file).map_err(|_| text::NOT_SAVES)?;
    let mut checked = Vec::new();
    for (key, value) in &saves {
        match (key.strip_prefix(PREFIX), storage::split(value)) {
            (Some(name), Some((VERSION, value))) => checked.push((name, value)),
            (Some(_), Some((version, _))) if version > VERSION => return Err(text::SAVES_NEWER),
            _ => return Err(text::NOT_SAVES),
        }
    }
    let mut added = BTreeSet::new();
    for (name, theirs) in checked {
        let kind = Kind::of(name);
        if add(kind, name, theirs) {
            added.insert(kind);
        }
    }
    Ok(added)
}

/// Returns whether that changed anything.
fn add(kind: Kind, name: &str, theirs: &str) -> bool {
    if kind == Kind::Level {
        let keys_before = storage::names().len();
        my_levels::add(theirs);
        return storage::names().len() > keys_before;
    }
    // Settings are taken one by one even where there are none, so that a bad one spoils no other.
    let ours = storage::load_text(name).or((kind == Kind::Settings).then(String::new));
    let merged = match &ours {
        Some(ours) => kind.merge(name, ours, theirs).filter(|merged| merged != ours),
        None => Some(theirs.to_owned()),
    };
    merged.inspect(|merged| storage::save(name, merged)).is_some()
}
