//! The file of saves: one JSON object of the stored keys and values.

use std::collections::{BTreeMap, BTreeSet};

use super::kind::Kind;
use crate::browser::person::{self, Person};
use crate::browser::storage::{self, PREFIX, VERSION};
use crate::components::round::history::{BEST, RECENT, read_games};
use crate::components::round::records::COUNTER;
use crate::pages::daily::{INVITATIONS, PLAYER, Profile};
use crate::pages::records::{COUNTED, count_earlier_games, count_games};
use crate::pages::room::SECRET_KEY;
use crate::text::{self, Phrase};

/// Browsers give a site about five million characters.
pub const MAX_BYTES: usize = 20 << 20;

/// Of the people who share the browser, the file holds only whoever is playing.
pub fn export() -> String {
    count_earlier_games();
    let (mut saves, current) = (BTreeMap::new(), Person::current());
    for key in storage::names() {
        let (person, name) = Person::split(&key);
        let is_theirs = person == current || !Kind::of(name).is_personal();
        if is_theirs
            && travels(name)
            && let Some(value) = storage::load_text(&key)
        {
            saves.insert(format!("{PREFIX}{name}"), format!("{VERSION}:{value}"));
        }
    }
    serde_json::to_string_pretty(&saves).unwrap_or_default()
}

/// False for what belongs to one browser alone.
fn travels(name: &str) -> bool {
    ![SECRET_KEY, INVITATIONS, COUNTER].contains(&name)
        && !name.starts_with(person::CURRENT)
        && !name.starts_with("unreadable.")
}

/// Adds the file's saves to the browser's, and loses none of those. A bad file changes nothing.
/// Returns the kinds of which something was added.
pub fn import(file: &str) -> Result<BTreeSet<Kind>, Phrase> {
    let saves: BTreeMap<String, String> =
        serde_json::from_str(file).map_err(|_| text::NOT_SAVES)?;
    let mut checked = BTreeMap::new();
    for (key, value) in &saves {
        match (key.strip_prefix(PREFIX), storage::split(value)) {
            (Some(name), Some((VERSION, value))) => _ = checked.insert(name, value),
            (Some(_), Some((version, _))) if version > VERSION => return Err(text::SAVES_NEWER),
            _ => return Err(text::NOT_SAVES),
        }
    }
    // Before the lists grow, since the file's games are not this browser's.
    count_earlier_games();
    let lists =
        [RECENT.key, BEST.key].map(|key| checked.get(key).and_then(|list| read_games(list)));
    let is_before_records = !checked.contains_key(COUNTED);
    let (owner, mut added) = (owner(checked.get(PLAYER).copied()), BTreeSet::new());
    // Whoever opens a file is taken to be its owner, so that its secrets go to nobody else.
    if owner != Person::current() {
        owner.make_current();
        added.insert(Kind::Person);
    }
    for (name, theirs) in checked.into_iter().filter(|(name, _)| travels(name)) {
        let kind = Kind::of(name);
        let key = if kind.is_personal() { owner.key(name) } else { name.to_owned() };
        if kind.add(&key, theirs) {
            added.insert(kind);
        }
    }
    if is_before_records {
        count_games(lists.into_iter().flatten().flatten().collect());
    }
    Ok(added)
}

/// Who in this browser is the player with this id. One who is not here yet becomes a new person.
fn owner(player: Option<&str>) -> Person {
    let (all, current) = (Profile::all(), Person::current());
    match all.iter().find(|profile| profile.stored_player().as_deref() == player) {
        _ if player.is_none() => current,
        Some(same) => same.0,
        None if all.contains(&Profile(current)) => Person::newcomer(),
        None => current,
    }
}
