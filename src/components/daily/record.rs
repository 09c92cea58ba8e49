//! What the browser keeps of the daily challenge: who plays, the latest attempt, the days played.

use serde::{Deserialize, Serialize};

use super::dates::number;
use crate::browser::storage;
use crate::daily::api::{Attempt, Placing};

/// The unfinished game's key.
pub const GAME: &str = "daily.game";
const PLAYER: &str = "daily.player";
const NAME: &str = "daily.name";
const ATTEMPT: &str = "daily.attempt";
const DAYS: &str = "daily.days";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub attempt: Attempt,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Playing,
    /// The server has not yet acknowledged these moves. `boot.js` looks for this word too.
    Unsent {
        moves: String,
    },
    /// The moves stay, because sending them again asks for the current rank.
    Placed {
        moves: String,
        placing: Placing,
    },
    Refused {
        reason: String,
        /// 0 where an earlier version stored none.
        #[serde(default)]
        status: u16,
    },
}

impl Kept {
    pub fn load() -> Option<Self> {
        storage::load(ATTEMPT, |json| serde_json::from_str(json).ok())
    }

    /// What another tab has handed in for this attempt. The first game counts.
    pub fn handed_in(attempt: &Attempt) -> Option<Self> {
        Self::load().filter(|kept| kept.attempt == *attempt && kept.stage != Stage::Playing)
    }

    pub fn is_unsent(&self) -> bool {
        matches!(self.stage, Stage::Unsent { .. })
    }

    pub fn day(&self) -> &str {
        &self.attempt.challenge.day
    }

    /// Moves on to `stage`, and saves that.
    pub fn reach(attempt: Attempt, stage: Stage) -> Self {
        let kept = Self { attempt, stage };
        if let Ok(json) = serde_json::to_string(&kept) {
            storage::save(ATTEMPT, &json);
        }
        if matches!(kept.stage, Stage::Placed { .. }) {
            mark_played(kept.day());
        }
        kept
    }
}

/// Whether a ranked game has been begun and not handed in.
pub fn has_game() -> bool {
    storage::load(GAME, |_| Some(())).is_some()
}

/// This browser's secret, made on first use: a version 4 UUID.
pub fn player() -> Option<String> {
    let is_uuid =
        |id: &&str| id.len() == 36 && id.chars().all(|c| c == '-' || c.is_ascii_hexdigit());
    storage::load(PLAYER, |id| Some(id).filter(is_uuid).map(str::to_owned)).or_else(|| {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).ok()?;
        let id = uuid::Builder::from_random_bytes(bytes).into_uuid().to_string();
        storage::save(PLAYER, &id);
        Some(id)
    })
}

pub fn name() -> String {
    storage::load_text(NAME).unwrap_or_default()
}

pub fn keep_name(name: &str) {
    storage::save(NAME, name);
}

fn days() -> String {
    storage::load_text(DAYS).unwrap_or_default()
}

pub fn mark_played(day: &str) {
    if !days().contains(day) {
        storage::save(DAYS, format!("{} {day}", days()).trim());
        storage::ask_to_keep();
    }
}

/// The days in a row that were played. Today does not break the row before it is over.
pub fn streak(today: &str) -> usize {
    let played: Vec<i64> = days().split_whitespace().map(number).collect();
    let last = number(today) - i64::from(!played.contains(&number(today)));
    (0..).take_while(|back| played.contains(&(last - back))).count()
}
