//! The JSON that the page and the server exchange.

use serde::{Deserialize, Serialize};

use crate::snake::{Setup, Speed};

/// `GET /api/daily`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Today {
    pub day: String,
    /// RFC 3339.
    pub ends_at: String,
    /// The server's time, so that a countdown does not depend on the visitor's clock.
    pub now: String,
    pub rules: u8,
}

/// The body of `POST /api/daily/attempts`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Enrolment {
    pub player: String,
    pub name: String,
}

/// A day's game. `GET /api/daily/DAY` gives it once the day is final.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub day: String,
    pub rules: u8,
    /// A level file's text.
    pub level: String,
    pub seed: u32,
    pub tick_ms: u16,
}

/// The answer to an [`Enrolment`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub attempt: String,
    #[serde(flatten)]
    pub challenge: Challenge,
}

/// The body of `PUT /api/daily/attempts/ATTEMPT`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Log {
    pub moves: String,
}

/// The answer to a [`Log`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub score: u32,
    pub rank: u32,
}

/// `GET /api/daily/DAY/top`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Top {
    pub day: String,
    #[serde(rename = "final")]
    pub is_final: bool,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub rank: u32,
    pub name: String,
    pub score: u32,
    /// A replay code, once the day is final.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

/// `GET /api/daily/days`: the days before today that had a board, latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Days {
    pub days: Vec<String>,
}

/// The body of every 4xx and 5xx answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub error: String,
}

impl Challenge {
    /// The game that this describes; `None` if its level or speed is not valid.
    pub fn setup(&self) -> Option<Setup> {
        let mut setup = Setup::new(self.level.parse().ok()?, self.seed);
        setup.speed = Speed::from_millis(self.tick_ms)?;
        Some(setup)
    }
}
