//! The people who share this browser. Each has an identity, a name and groups of their own.

use super::storage;

const CURRENT: &str = "person";

/// Someone who plays here, by the order in which they came.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Person(u32);

impl Person {
    /// Whoever is playing now.
    pub fn current() -> Self {
        Self(storage::load(CURRENT, |number| number.parse().ok()).unwrap_or(0))
    }

    /// The name in storage of this person's own `name`. The first person's have no prefix.
    pub fn key(self, name: &str) -> String {
        match self.0 {
            0 => name.to_owned(),
            number => format!("person.{number}.{name}"),
        }
    }
}
