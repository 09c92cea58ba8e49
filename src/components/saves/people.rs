//! The people in a file of saves. Each is merged only with the same player in this browser.

use std::collections::{BTreeMap, BTreeSet};

use super::kind::Kind;
use crate::browser::person::{self, Person};
use crate::components::daily::{KeptGroup, PLAYER, Profile};

/// Values by their names.
pub type Saves<'a> = BTreeMap<&'a str, &'a str>;

/// Adds what belongs to a person, and returns the kinds of which something was added.
pub fn add_people(saves: &Saves) -> BTreeSet<Kind> {
    let mut people: BTreeMap<Person, Saves> = BTreeMap::new();
    for (key, value) in saves {
        let (person, name) = Person::split(key);
        if Kind::of(name).is_personal() {
            people.entry(person).or_default().insert(name, value);
        }
    }
    // Whoever made the file comes first, and so is the one who plays in a new browser.
    let maker = saves.get(person::CURRENT).and_then(|number| Person::read(number));
    let maker = people.remove(&maker.unwrap_or_default());
    let mut added = BTreeSet::new();
    for (place, own) in maker.into_iter().chain(people.into_values()).enumerate() {
        let known = known_as(&own, place == 0);
        let profile = known.unwrap_or_else(|| Profile(Person::newcomer()));
        for (name, value) in &own {
            let kind = Kind::of(name);
            if kind.add(&profile.0.key(name), value) {
                added.insert(if known.is_some() { kind } else { Kind::Person });
            }
        }
        if known.is_none() && place == 0 {
            // A teacher may be one player at home and another at school, and manage a group as both.
            KeptGroup::share_secrets(profile, Profile(Person::current()));
        }
    }
    added
}

/// Who in this browser these saves belong to; `None` for someone new.
fn known_as(own: &Saves, is_first: bool) -> Option<Profile> {
    let current = Profile(Person::current());
    // Someone who has never met a server has no identity to keep apart.
    let Some(&player) = own.get(PLAYER) else { return Some(current) };
    let same =
        Profile::all().into_iter().find(|one| one.stored_player().as_deref() == Some(player));
    same.or((is_first && !current.is_used()).then_some(current))
}
