//! An attempt as the browser stores it, and how far it has come.

use serde::{Deserialize, Serialize};

use crate::rules::daily::api::{Attempt, Placing};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    pub attempt: Attempt,
    #[serde(rename = "stage")]
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Progress {
    Playing,
    /// The server has not yet acknowledged these moves.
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

impl SavedAttempt {
    pub fn is_unsent(&self) -> bool {
        matches!(self.progress, Progress::Unsent { .. })
    }

    pub fn day(&self) -> &str {
        &self.attempt.challenge.day
    }
}
