//! What the browser keeps of each group that a person has made, joined or been invited to.

use serde::{Deserialize, Serialize};

use crate::browser::storage;
use crate::pages::daily::profile::Profile;

const PREFIX: &str = "daily.group.";
/// The groups whose links were followed and not yet answered, with spaces between. They belong to
/// the browser, because whoever followed a link may not be the person who played last.
pub const INVITATIONS: &str = "invitations";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedGroup {
    pub name: String,
    /// The maker's secret.
    pub owner: Option<String>,
    pub member: Option<String>,
    /// Where the record went when the link was replaced, for a tab or a bookmark that has the old one.
    pub moved_to: Option<String>,
    /// How the id of the player who is that member begins. A record may have come from the saves
    /// of another player.
    player: String,
}

impl SavedGroup {
    pub fn load(profile: Profile, id: &str) -> Option<Self> {
        let mut saved: Self =
            storage::load(&key(profile, id), |json| serde_json::from_str(json).ok())?;
        saved.member.take_if(|_| saved.player != player_mark(profile));
        Some(saved)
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

    /// True too of someone who has left. A record is only ever made by joining, or for a maker.
    pub fn has_joined(&self) -> bool {
        self.member.is_some() || self.owner.is_none() && self.moved_to.is_none()
    }

    pub fn change(profile: Profile, id: &str, change: impl FnOnce(&mut Self)) {
        let mut saved =
            Self { player: player_mark(profile), ..Self::load(profile, id).unwrap_or_default() };
        change(&mut saved);
        storage::save(&key(profile, id), &serde_json::to_string(&saved).unwrap_or_default());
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
        Self::change(profile, old_id, |old| {
            (old.owner, old.member, old.moved_to) = (None, None, Some(new_id.to_owned()));
        });
        set_invited(old_id, false);
    }

    /// Our record, with the maker's secret from an imported one. `None` if there is none to gain.
    pub fn merge(key: &str, ours: &str, theirs: &str) -> Option<String> {
        key.strip_prefix(PREFIX)?;
        let (ours, theirs): (Self, Self) =
            (serde_json::from_str(ours).ok()?, serde_json::from_str(theirs).ok()?);
        let gained = theirs.owner.filter(|_| ours.owner.is_none())?;
        serde_json::to_string(&Self { owner: Some(gained), ..ours }).ok()
    }

    pub fn forget(profile: Profile, id: &str) {
        storage::remove(&key(profile, id));
        set_invited(id, false);
    }
}

pub fn invitations() -> Vec<String> {
    let list = storage::load_text(INVITATIONS).unwrap_or_default();
    list.split_whitespace().map(str::to_owned).collect()
}

/// An invitation waits until it is taken or declined.
pub fn set_invited(id: &str, is_invited: bool) {
    let mut ids = invitations();
    if ids.iter().any(|known| known == id) != is_invited {
        ids.retain(|known| known != id);
        ids.extend(is_invited.then(|| id.to_owned()));
        storage::save(INVITATIONS, &ids.join(" "));
    }
}

fn key(profile: Profile, id: &str) -> String {
    profile.0.key(&format!("{PREFIX}{id}"))
}

fn player_mark(profile: Profile) -> String {
    profile.player().unwrap_or_default().chars().take(8).collect()
}
