//! A race's own messages. They travel on a room's socket, inside those of `duel::room::api`.
//! Times are milliseconds on the server's clock.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Best;

pub const MOST_RUNNERS: usize = 60;
pub const MINUTES: RangeInclusive<u8> = 1..=5;
/// A board of 30×30.
pub const MOST_CELLS: usize = 900;
/// The letters in one message. With what is round them they stay within its limit.
pub const MOST_LETTERS: usize = 1500;

/// From a page to the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// From the maker. `board` is the replay code of a game with no moves. The server picks its own
    /// seed, and the usual speed.
    Start { board: String, minutes: u8 },
    /// From the maker: the time is up now.
    End,
    /// From a member: the letters of their log, from this place in it.
    Moves { race: String, from: usize, letters: String },
    /// From a member: the time is up, and all their moves have been sent.
    Done,
}

/// From the server to a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// Comes first, and whenever anything but a move has changed.
    View(View),
    /// For watchers: the next letters of some runners, each by their place in the view's list.
    Moves(Vec<(usize, String)>),
    /// For a member who is racing.
    Place(Place),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub race: Option<Race>,
    /// Those of the lesson so far.
    pub results: Option<Results>,
    /// For watchers between races: how many members would enter one now.
    pub ready: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    pub id: String,
    /// The replay code of the game before its first move.
    pub board: String,
    pub starts_at: i64,
    pub ends_at: i64,
    /// A watcher gets them all. A member gets their own, or none if the race is full.
    pub runners: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub member: String,
    pub name: String,
    pub log: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub rank: u32,
    pub runners: usize,
}

/// A lesson's races: the latest, and the sum of them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// The id of the latest.
    pub race: String,
    /// How many there have been.
    pub races: u32,
    /// Whether the next race would be added to these.
    pub is_current: bool,
    /// Everyone who has raced in the lesson, in the order of the latest race.
    pub rows: Vec<ResultRow>,
    /// The replay code of the first row's best game.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResultRow {
    pub member: String,
    pub name: String,
    /// In the latest race, if they were in it.
    pub best: Option<Best>,
    pub points: u32,
}
