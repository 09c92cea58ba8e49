//! The JSON that the page and the server exchange.

use serde::{Deserialize, Serialize};

use super::Kind;

/// The speed of a daily that is always Snake. Clients may count on it.
pub const PLAIN_TICK_MS: u16 = 150;

/// `GET /api/daily`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Today {
    pub day: String,
    /// RFC 3339.
    pub ends_at: String,
    /// The server's time, so that a countdown does not depend on the visitor's clock.
    pub now: String,
    pub rules: u8,
    #[serde(default, skip_serializing_if = "Kind::is_snake")]
    pub game: Kind,
    /// The modes that are on, so that a player can warm up with them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modes: Vec<String>,
    /// Snake's speed, if that is not [`PLAIN_TICK_MS`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tick_ms: Option<u16>,
}

/// The body of `POST /api/daily/attempts`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Enrolment {
    pub player: String,
    pub name: String,
    /// What the client can play besides Snake.
    #[serde(default)]
    pub games: Vec<Kind>,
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
    #[serde(default, skip_serializing_if = "Kind::is_snake")]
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
    /// The top 10, and the attempt's entry with its neighbours.
    pub entries: Vec<Line>,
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
pub struct Line {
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
