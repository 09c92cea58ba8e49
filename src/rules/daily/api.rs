//! The JSON that the page and the server exchange.

use serde::{Deserialize, Serialize};

use super::Kind;

/// `GET /api/daily`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Today {
    pub day: String,
    /// RFC 3339.
    pub ends_at: String,
    /// The server's time, so that a countdown does not depend on the visitor's clock.
    pub now: String,
    pub rules: u8,
    pub game: Kind,
    pub tick_ms: u16,
    /// The modes that are on. With `edges` and `foods` they let a player warm up on the same rules.
    pub modes: Vec<String>,
    pub edges: String,
    pub foods: String,
}

/// The body of `POST /api/daily/attempts`, and of `PUT /api/name`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Enrolment {
    pub player: String,
    pub name: String,
    /// Whether the public standings show the name or an alias. If the player has not chosen,
    /// a member of a group gets the alias.
    pub public: Option<bool>,
}

/// A day's game. `GET /api/daily/DAY` gives it once the day is final.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub day: String,
    pub rules: u8,
    /// A level file's text; empty for Tiles.
    pub level: String,
    pub seed: u32,
    pub tick_ms: u16,
    /// An attempt at Snake that a browser has stored may lack it.
    #[serde(default)]
    pub game: Kind,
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

/// `GET /api/daily/DAY/standings`, and the same with `/ATTEMPT`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub state: DayState,
    pub has_board: bool,
    /// In the grace, the minutes that are left of it.
    pub minutes_left: Option<u32>,
    pub players: u32,
    /// How many have a lower score than the attempt's.
    pub below: Option<u32>,
    /// Whether the host has removed the attempt's entry.
    pub removed: bool,
    /// The top 10, and the attempt's entry with its neighbours.
    pub entries: Vec<StandingsRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DayState {
    Future,
    Open,
    /// After midnight, while games that began before it may still be handed in.
    Grace,
    Final,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingsRow {
    #[serde(flatten)]
    pub entry: Entry,
    /// Tells equal names apart. It is random, and new each day.
    pub tag: String,
    pub you: bool,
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
