//! The file of saves: one JSON object of the stored keys and values.

use std::collections::{BTreeMap, BTreeSet};

use super::kind::Kind;
use super::people::{Saves, add_people};
use crate::browser::person::{self, Person};
use crate::browser::storage::{self, PREFIX, VERSION};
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
    let mut checked = Saves::new();
    for (key, value) in &saves {
        match (key.strip_prefix(PREFIX), storage::split(value)) {
            (Some(name), Some((VERSION, value))) => _ = checked.insert(name, value),
            (Some(_), Some((version, _))) if version > VERSION => return Err(text::SAVES_NEWER),
            _ => return Err(text::NOT_SAVES),
        }
    }
    let mut added = add_people(&checked);
    for (name, theirs) in checked {
        let kind = Kind::of(Person::split(name).1);
        if !kind.is_personal() && name != person::CURRENT && kind.add(name, theirs) {
            added.insert(kind);
        }
    }
    Ok(added)
}
