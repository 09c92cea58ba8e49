//! The groups of the daily's page: the person's own, and those that they are invited to.

use leptos::prelude::*;

use super::requests::is_id;
use super::saved::{SavedGroup, invitations, set_invited};
use crate::browser::address::Address;
use crate::browser::tab;
use crate::components::settings::Settings;
use crate::pages::daily::profile::Profile;

const LAST_ASKED: &str = "group";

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
        groups.asked().inspect(|id| tab::save(LAST_ASKED, id));
        let is_new =
            |id: &String| !SavedGroup::load(profile, id).is_some_and(|saved| saved.is_own());
        if let Some(id) = groups.asked().filter(|id| is_id(id)).filter(is_new) {
            set_invited(&id, true);
        }
    });
}

impl Groups {
    /// The one that the address names.
    pub fn asked(self) -> Option<String> {
        self.address.read().query.get("group").map(str::to_lowercase)
    }

    pub fn own(self) -> Vec<(String, SavedGroup)> {
        self.address.track();
        SavedGroup::all(self.profile).into_iter().filter(|(_, saved)| saved.is_own()).collect()
    }

    /// The one of those that the address names, or that this tab last named, or else the first.
    pub fn shown(self) -> Option<(String, SavedGroup)> {
        let (own, asked) = (self.own(), self.asked().or_else(|| tab::load(LAST_ASKED)));
        own.iter().find(|(id, _)| Some(id) == asked.as_ref()).or(own.first()).cloned()
    }

    /// The group whose races the person enters, and the member that they are in it. Someone who has
    /// come to answer another group's invitation enters none.
    pub fn racing_in(self) -> Option<(String, String)> {
        let (id, saved) = self.shown()?;
        self.asked().is_none_or(|asked| asked == id).then_some((id, saved.member?))
    }

    pub fn invitations(self) -> Vec<String> {
        let mut ids = invitations();
        if let Some(asked) = self.asked().filter(|asked| !ids.contains(asked)) {
            ids.push(asked);
        }
        ids.retain(|id| {
            SavedGroup::load(self.profile, id).is_none_or(|saved| saved.member.is_none())
        });
        ids
    }

    pub fn has_joined_any(self) -> bool {
        self.address.track();
        SavedGroup::all(self.profile).iter().any(|(_, saved)| saved.has_joined())
    }

    /// Whether anyone who uses this browser has had a group, as at a school.
    pub fn are_used_here(self) -> bool {
        Profile::all().into_iter().any(|profile| !SavedGroup::all(profile).is_empty())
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
