//! What the browser keeps of each group that a person has made or joined.

use serde::{Deserialize, Serialize};

use crate::browser::storage;
use crate::components::daily::profile::Profile;

const PREFIX: &str = "daily.group.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptGroup {
    pub name: String,
    /// The maker's secret.
    pub owner: Option<String>,
    pub member: Option<String>,
    /// How the id of the player who is that member begins. A record may have come from the saves
    /// of another player.
    player: String,
}

impl KeptGroup {
    pub fn load(profile: Profile, id: &str) -> Option<Self> {
        let mut kept: Self =
            storage::load(&key(profile, id), |json| serde_json::from_str(json).ok())?;
        kept.member.take_if(|_| kept.player != player_mark(profile));
        Some(kept)
    }

    /// Each with its id, by name. Those that the person has left are among them.
    pub fn all(profile: Profile) -> Vec<(String, Self)> {
        let (keys, prefix) = (storage::names(), key(profile, ""));
        let ids = keys.iter().filter_map(|key| key.strip_prefix(&prefix));
        let mut all: Vec<_> =
            ids.filter_map(|id| Some((id.to_owned(), Self::load(profile, id)?))).collect();
        all.sort_by(|one, other| one.1.name.cmp(&other.1.name));
        all
    }

    pub fn is_own(&self) -> bool {
        self.owner.is_some() || self.member.is_some()
    }

    pub fn change(profile: Profile, id: &str, change: impl FnOnce(&mut Self)) {
        let mut kept =
            Self { player: player_mark(profile), ..Self::load(profile, id).unwrap_or_default() };
        change(&mut kept);
        storage::save(&key(profile, id), &serde_json::to_string(&kept).unwrap_or_default());
        storage::ask_to_keep();
    }

    /// Moves the record to the group's new link.
    pub fn relink(profile: Profile, old_id: &str, new_id: &str) {
        let Some(old) = Self::load(profile, old_id).filter(|_| old_id != new_id) else { return };
        Self::change(profile, new_id, |new| {
            new.name = old.name;
            new.owner = new.owner.take().or(old.owner);
            new.member = new.member.take().or(old.member);
        });
        Self::forget(profile, old_id);
    }

    /// Makes `to` a maker of each group that `from` has made.
    pub fn share_secrets(from: Profile, to: Profile) {
        for (id, made) in Self::all(from).into_iter().filter(|(_, kept)| kept.owner.is_some()) {
            Self::change(to, &id, |own| (own.name, own.owner) = (made.name, made.owner));
        }
    }

    /// Our record, with the maker's secret from an imported one. `None` if `key` is not a group's.
    pub fn merge(key: &str, ours: &str, theirs: &str) -> Option<String> {
        key.strip_prefix(PREFIX)?;
        let (ours, theirs): (Self, Self) =
            (serde_json::from_str(ours).ok()?, serde_json::from_str(theirs).ok()?);
        serde_json::to_string(&Self { owner: ours.owner.or(theirs.owner), ..ours }).ok()
    }

    pub fn forget(profile: Profile, id: &str) {
        storage::remove(&key(profile, id));
    }
}

fn key(profile: Profile, id: &str) -> String {
    profile.0.key(&[PREFIX, id].concat())
}

fn player_mark(profile: Profile) -> String {
    profile.player().unwrap_or_default().chars().take(8).collect()
}
