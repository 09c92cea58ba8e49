//! The groups of the daily's page: the person's own, and those that they are invited to.

use leptos::prelude::*;

use super::kept::KeptGroup;
use super::requests::is_id;
use crate::browser::address::Address;
use crate::browser::storage;
use crate::components::daily::profile::Profile;
use crate::components::settings::Settings;

/// The groups whose links were followed and not yet answered, with spaces between. They belong to
/// the browser, because whoever followed a link may not be the person who played last.
const INVITATIONS: &str = "invitations";

/// Shared through context. Storage is the one owner of both lists, and each change to them ends in
/// [`Groups::show`], so they are read again whenever the address is set.
#[derive(Clone, Copy)]
pub struct Groups {
    pub profile: Profile,
    address: RwSignal<Address>,
}

pub fn provide_groups(profile: Profile) {
    let groups = Groups { profile, address: Settings::shared().address };
    provide_context(groups);
    Effect::new(move || {
        let is_new = |id: &String| !KeptGroup::load(profile, id).is_some_and(|kept| kept.is_own());
        if let Some(id) = groups.asked().filter(|id| is_id(id)).filter(is_new) {
            set_waiting(&id, true);
        }
    });
}

impl Groups {
    /// The one that the address names.
    pub fn asked(self) -> Option<String> {
        self.address.read().query.get("group").map(str::to_lowercase)
    }

    pub fn own(self) -> Vec<(String, KeptGroup)> {
        self.address.track();
        KeptGroup::all(self.profile).into_iter().filter(|(_, kept)| kept.is_own()).collect()
    }

    pub fn invitations(self) -> Vec<String> {
        let mut ids = waiting();
        if let Some(asked) = self.asked().filter(|asked| !ids.contains(asked)) {
            ids.push(asked);
        }
        ids.retain(|id| KeptGroup::load(self.profile, id).is_none_or(|kept| kept.member.is_none()));
        ids
    }

    /// Whether the person has had to do with any group. Someone new takes after the others who
    /// use this browser, which may be a school's.
    pub fn any(self) -> bool {
        let people = if self.profile.is_used() { vec![self.profile] } else { Profile::all() };
        !self.invitations().is_empty()
            || people.into_iter().any(|one| !KeptGroup::all(one).is_empty())
    }

    /// Puts a group in view, or with an empty `id` the first of the person's own.
    pub fn show(self, id: &str) {
        self.address.update(|address| {
            // A request may end after the player has gone to another page.
            if address.path == "daily" {
                address.query.set("group", id);
                address.show();
            }
        });
    }
}

fn waiting() -> Vec<String> {
    let list = storage::load_text(INVITATIONS).unwrap_or_default();
    list.split_whitespace().map(str::to_owned).collect()
}

/// An invitation waits until it is taken or declined.
pub fn set_waiting(id: &str, is_waiting: bool) {
    let mut ids = waiting();
    if ids.iter().any(|known| known == id) != is_waiting {
        ids.retain(|known| known != id);
        ids.extend(is_waiting.then(|| id.to_owned()));
        storage::save(INVITATIONS, &ids.join(" "));
    }
}
