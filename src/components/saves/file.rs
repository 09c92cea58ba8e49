//! The file of saves: one JSON object of the stored keys and values.

use std::collections::BTreeMap;

use crate::browser::storage::{self, PREFIX, VERSION};
use crate::components::daily::KeptGroup;
use crate::components::editor::my_levels;
use crate::components::journey::progress;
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
pub fn import(file: &str) -> Result<(), Phrase> {
    let saves: BTreeMap<String, String> =
        serde_json::from_str(&file.replace('\0', "")).map_err(|_| text::NOT_SAVES)?;
    let mut checked = Vec::new();
    for (key, value) in &saves {
        match (key.strip_prefix(PREFIX), storage::split(value)) {
            (Some(name), Some((VERSION, value))) => checked.push((name, value)),
            (Some(_), Some((version, _))) if version > VERSION => return Err(text::SAVES_NEWER),
            _ => return Err(text::NOT_SAVES),
        }
    }
    for (name, theirs) in checked {
        match storage::load_text(name) {
            _ if my_levels::is_level(name) => my_levels::add(theirs),
            Some(ours) => storage::save(name, &merge(name, &ours, theirs)),
            None => storage::save(name, theirs),
        }
    }
    Ok(())
}

/// What to keep where both have a value.
fn merge(name: &str, ours: &str, theirs: &str) -> String {
    let union = |gap: &str| {
        let mut items: Vec<_> = ours.split_terminator(gap).collect();
        items.extend(
            theirs.split_terminator(gap).filter(|&item| !ours.split(gap).any(|own| own == item)),
        );
        items.join(gap)
    };
    match (name, ours.parse::<u32>(), theirs.parse::<u32>()) {
        // This one is a time.
        ("best.tiles.classic", Ok(ours), Ok(theirs)) => ours.min(theirs).to_string(),
        (_, Ok(ours), Ok(theirs)) if name.starts_with("best.") => ours.max(theirs).to_string(),
        _ if name.starts_with(progress::RESULT)
            && progress::merit(theirs) > progress::merit(ours) =>
        {
            theirs.to_owned()
        }
        ("modes-met", ..) => union(" ") + " ",
        ("lessons" | "daily.days", ..) => union(" "),
        ("recent-games" | "best-games" | "game-dates" | "unfinished", ..) if ours != theirs => {
            union("\n") + "\n"
        }
        _ => KeptGroup::merge(name, ours, theirs).unwrap_or_else(|| ours.to_owned()),
    }
}
