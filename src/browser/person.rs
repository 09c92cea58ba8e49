//! The people who share this browser. Each has an identity, a name, groups and work of their own.

use leptos::prelude::*;

use super::listener::use_listener;
use super::storage;

pub const CURRENT: &str = "person";

/// Someone who plays here, by the order in which they came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Person(u32);

impl Person {
    /// Whoever is playing now.
    pub fn current() -> Self {
        Self(storage::load(CURRENT, |number| number.parse().ok()).unwrap_or(0))
    }

    pub fn make_current(self) {
        storage::save(CURRENT, &self.0.to_string());
    }

    /// The first person, and each other who has something stored.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::default()];
        all.extend(storage::names().iter().map(|key| Self::split(key).0));
        all.sort();
        all.dedup();
        all
    }

    /// Someone who has nothing stored yet.
    pub fn newcomer() -> Self {
        let all = Self::all();
        (1..u32::MAX).map(Self).find(|person| !all.contains(person)).unwrap_or_default()
    }

    /// Counted from 1, for someone who has no name.
    pub fn place(self) -> u32 {
        self.0.saturating_add(1)
    }

    /// The name in storage of this person's own `name`. The first person's have no prefix.
    pub fn key(self, name: &str) -> String {
        match self.0 {
            0 => name.to_owned(),
            number => format!("person.{number}.{name}"),
        }
    }

    /// The reverse of [`Self::key`].
    pub fn split(key: &str) -> (Self, &str) {
        let prefixed = || {
            let (number, name) = key.strip_prefix("person.")?.split_once('.')?;
            Some((Self(number.parse().ok()?), name))
        };
        prefixed().unwrap_or((Self::default(), key))
    }
}

/// Whoever is playing. It follows what other tabs choose.
pub fn use_person() -> Memo<Person> {
    let stored = Trigger::new();
    use_listener(&window(), "storage", move |_| stored.notify());
    Memo::new(move |_| {
        stored.track();
        Person::current()
    })
}
