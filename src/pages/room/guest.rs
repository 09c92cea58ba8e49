//! Who the player is to a room: a secret, and perhaps a name.

use leptos::prelude::*;

use super::create::room_path;
use crate::browser::person::Person;
use crate::browser::{storage, tab};
use crate::components::round::challenge::NAME_KEY;
use crate::pages::online::{Guest, new_secret};
use crate::rules::daily::clean_name;

/// The file of saves leaves it out, so that two devices which share their saves are two players.
pub const SECRET_KEY: &str = "room.secret";

#[derive(Clone, Copy)]
pub struct Player {
    /// Whoever came to the room, even if someone else takes over in another tab.
    person: Person,
    /// It may be empty.
    pub name: RwSignal<String>,
}

impl Player {
    pub fn current() -> Self {
        let person = Person::current();
        let name =
            storage::load_text(&person.key(NAME_KEY)).and_then(|name| clean_name(&name).ok());
        Self { person, name: RwSignal::new(name.unwrap_or_default()) }
    }

    pub fn as_guest_of(self, room: &str) -> Guest {
        let (path, name) = (room_path(room), self.name.into());
        Guest { path, secret: self.secret(), name, is_lasting: false }
    }

    pub fn rename(self, name: String) {
        storage::save(&self.person.key(NAME_KEY), &name);
        self.name.set(name);
    }

    /// It brings this person back to their seat, from any tab.
    fn secret(self) -> String {
        let key = self.person.key(SECRET_KEY);
        storage::load_text(&key).or_else(|| tab::load(&key)).unwrap_or_else(|| {
            let secret = new_secret();
            storage::save(&key, &secret);
            // With a full store, the seat still outlasts a reload.
            if !storage::is_durable(&key) {
                tab::save(&key, &secret);
            }
            secret
        })
    }
}
