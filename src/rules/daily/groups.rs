//! The JSON of groups, and their points.

use serde::{Deserialize, Serialize};

/// What the best score of a day or of a race earns. A game of Tiles scores far more than one of
/// Snake, so plain scores would let one day decide the week.
const FULL_POINTS: u32 = 100;

/// A score's share of the points that the `best` one earns.
pub fn points(score: u32, best: u32) -> u32 {
    (FULL_POINTS * score).checked_div(best).unwrap_or(0)
}

/// The body of `POST /api/groups`.
#[derive(Serialize, Deserialize)]
pub struct Founding {
    pub name: String,
}

/// The answer to a [`Founding`]. Whoever has `group` can look and join; `owner` is the maker's secret.
#[derive(Clone, Serialize, Deserialize)]
pub struct Founded {
    pub group: String,
    pub owner: String,
}

/// The body of `POST /api/groups/GROUP/members`.
#[derive(Serialize, Deserialize)]
pub struct Joining {
    pub player: String,
    pub name: String,
}

/// The answer to a [`Joining`]: an id that means nothing outside the group.
#[derive(Serialize, Deserialize)]
pub struct Joined {
    pub member: String,
}

/// The body of a request that only some may make: the owner's secret, or a player's.
#[derive(Serialize, Deserialize)]
pub struct Proof {
    pub secret: String,
}

/// The body of `PUT /api/groups/GROUP/joining`.
#[derive(Serialize, Deserialize)]
pub struct JoiningRule {
    pub secret: String,
    pub open: bool,
}

/// The body of `POST /api/groups/find`: the owner's secret, or a member and their player's secret.
#[derive(Serialize, Deserialize)]
pub struct Search {
    pub secret: String,
    pub member: Option<String>,
}

/// The answer to a [`Search`], and to a request for a new link.
#[derive(Serialize, Deserialize)]
pub struct Found {
    pub group: String,
    pub name: String,
}

/// The answer to a request for a group's or a room's code.
#[derive(Serialize, Deserialize)]
pub struct Code {
    pub code: String,
}

/// `GET /api/codes/CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Destination {
    Group(String),
    Room(String),
}

/// `GET /api/groups/GROUP/DAY/week`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Week {
    pub name: String,
    /// Whether anyone with the link may join.
    pub open: bool,
    /// How many players the maker has removed, who may not.
    pub removed: u32,
    /// From Monday to Sunday.
    pub days: Vec<String>,
    /// Everyone, with the most points first.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub member: String,
    pub name: String,
    /// In the group, on the day that was asked for.
    pub rank: Option<u32>,
    /// For each day, if they played.
    pub scores: Vec<Option<u32>>,
    pub total: u32,
    /// Each day's best score in the group earns 100, and the others their share of that.
    pub points: u32,
}

/// The start of a member's id, which tells equal names apart.
pub fn tag_of(member: &str) -> &str {
    member.get(..4).unwrap_or_default()
}
