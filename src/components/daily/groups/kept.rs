//! What the browser keeps of each group that it has made or joined.

use serde::{Deserialize, Serialize};

use crate::browser::storage;
use crate::components::daily::record;

const PREFIX: &str = "daily.group.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptGroup {
    pub name: String,
    /// The secret, if it was made here.
    pub owner: Option<String>,
    pub member: Option<String>,
    /// How the id of the player who is that member begins. Saves may move to another player's browser.
    player: String,
    /// Its link then no longer joins by itself.
    pub has_left: bool,
}

impl KeptGroup {
    pub fn load(id: &str) -> Option<Self> {
        let mut kept: Self =
            storage::load(&[PREFIX, id].concat(), |json| serde_json::from_str(json).ok())?;
        kept.member.take_if(|_| kept.player != player_mark());
        Some(kept)
    }

    /// Those to show, each with its id, by name.
    pub fn all() -> Vec<(String, Self)> {
        let ids = storage::names()
            .into_iter()
            .filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        let mut all: Vec<_> = ids.filter_map(|id| Some((id.clone(), Self::load(&id)?))).collect();
        all.retain(|(_, kept)| kept.owner.is_some() || !kept.has_left);
        all.sort_by(|one, other| one.1.name.cmp(&other.1.name));
        all
    }

    pub fn change(id: &str, change: impl FnOnce(&mut Self)) {
        let mut kept = Self { player: player_mark(), ..Self::load(id).unwrap_or_default() };
        change(&mut kept);
        storage::save(&[PREFIX, id].concat(), &serde_json::to_string(&kept).unwrap_or_default());
        storage::ask_to_keep();
    }

    pub fn mark_left(id: &str) {
        Self::change(id, |kept| (kept.member, kept.has_left) = (None, true));
    }

    /// Our record, with the maker's secret from an imported one. `None` if `key` is not a group's.
    pub fn merge(key: &str, ours: &str, theirs: &str) -> Option<String> {
        key.strip_prefix(PREFIX)?;
        let (ours, theirs): (Self, Self) =
            (serde_json::from_str(ours).ok()?, serde_json::from_str(theirs).ok()?);
        serde_json::to_string(&Self { owner: ours.owner.or(theirs.owner), ..ours }).ok()
    }

    pub fn forget(id: &str) {
        storage::remove(&[PREFIX, id].concat());
    }
}

fn player_mark() -> String {
    record::player().unwrap_or_default().chars().take(8).collect()
}
