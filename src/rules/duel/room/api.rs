//! A room's messages, as JSON. A group's races use the same socket, with the same hello and beats.
//! Times are milliseconds on the server's clock, unless they say otherwise.

use serde::{Deserialize, Serialize};

use crate::rules::duel::{Side, Tally};
use crate::rules::race;
use crate::rules::snake::Direction;

/// Raised when a message or a duel's rules change, so that a page from before is told to reload.
pub const VERSION: u32 = 2;
/// How long a player may be silent before the round waits for them.
pub const SILENCE_MS: i64 = 1200;
/// How long their seat is then kept, while the other player waits.
pub const GRACE_MS: i64 = 20_000;
/// A room's id begins with this many hexadecimal digits of the page's choosing, for a proxy to route by.
pub const ROUTE_DIGITS: usize = 4;

/// The answer to a request for a room.
#[derive(Serialize, Deserialize)]
pub struct CreatedRoom {
    pub room: String,
}

/// From a page to the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The first message. `player` is a secret that brings its owner back to their seat.
    Hello {
        version: u32,
        player: String,
        name: String,
        at: i32,
        /// When this tab came to the room, in Unix milliseconds. Of one player's tabs, the latest stays.
        /// A hello without it is still read, so that any version can be told that it is outdated.
        #[serde(default)]
        came_at: i64,
    },
    /// The answer to a beat. `at` is the time on the page's clock.
    Pulse {
        at: i32,
    },
    Name(String),
    /// Start was pressed, or that is taken back.
    Ready(bool),
    /// With the stage that it was made in, so that one which was held up does not steer after the next count.
    Turn(RoomState, Turn),
    Race(race::api::Request),
}

// excerpt: turn
/// All that a player sends during a round: a way, and the tick that it is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub tick: u32,
    #[serde(with = "Way")]
    pub way: Direction,
}

/// From the server to a page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// Comes whenever anything but a tick has changed the room.
    View(View),
    /// A turn that the other player has asked for, ahead of its tick.
    Turn(Side, Turn),
    /// The next tick was played with these two moves.
    Tick(#[serde(with = "Way")] Direction, #[serde(with = "Way")] Direction),
    /// The server's time when it last got a pulse, less the `at` of that pulse.
    Beat {
        offset: i64,
    },
    Race(race::api::News),
    /// The last message.
    Closed(CloseReason),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a watcher.
    pub you: Option<Side>,
    pub seats: [Option<Seat>; 2],
    pub watchers: usize,
    /// The rounds before this one.
    pub tally: Tally,
    /// The round so far, as a replay code.
    pub replay: String,
    #[serde(rename = "stage")]
    pub state: RoomState,
    pub interruption: Option<Interruption>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Empty if the player gave none.
    pub name: String,
    pub is_ready: bool,
    /// While the player is away: when the seat is lost.
    pub kept_until: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomState {
    /// For both players to press Start.
    Waiting,
    /// The tick after tick `from` is played `at` this time, and the rest follow at the round's speed.
    Playing { from: u32, at: i64 },
    /// In the middle of a round, for a player to come back.
    Held,
}

/// What lost connections did to the match. It is shown until the next count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Interruption {
    /// This player did not come back, so the other has won.
    Forfeit { side: Side, name: String },
    /// Both were away for long. The match goes on when both have pressed Start.
    Outage,
    /// Both stayed away while others waited for their seats, so nobody has won.
    CalledOff,
}

/// Why the server has closed a connection for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CloseReason {
    NoSuchRoom,
    Full,
    Idle,
    Restart,
    /// The same player is here in a later tab.
    Replaced,
    Outdated,
    /// A message was malformed or too large, or too many came.
    Refused,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Direction")]
enum Way {
    Right,
    Down,
    Left,
    Up,
}
