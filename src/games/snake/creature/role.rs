//! What the creature needs to know of the snake that it plays, whatever the game.

use super::spine::Spot;
use crate::browser::canvas::Pen;
use crate::components::round::{Drawn, Live};
use crate::rules::engine::Status;
use crate::rules::snake::{Board, CellSet, Direction, Event, Snake};

/// One snake of a game on the screen.
pub trait Role: Copy + Send + Sync + 'static {
    type Game: Drawn;

    fn live(self) -> Live<Self::Game>;
    fn subject(self, game: &Self::Game) -> Subject<'_>;
    /// Whoever asks is woken when it changes.
    fn cue(self) -> Cue;

    /// Adds one marking of its back to the pen's shapes, where the body is twice `girth` wide.
    fn mark(self, pen: &Pen, spot: Spot, girth: f64) {
        pen.disc(spot.at, 0.4 * girth);
    }

    /// The markings' colour.
    fn marking(self) -> &'static str {
        "#ffffff40"
    }
}

/// The snake as it stands, and what is around it.
#[derive(Clone, Copy)]
pub struct Subject<'game> {
    pub snake: &'game Snake,
    pub board: &'game Board,
    pub food: &'game CellSet,
    pub ticks: u32,
    /// For this snake.
    pub status: Status,
    /// The way that it was going, if it has run into something.
    pub blow: Option<Direction>,
    /// Whether a meal turns it round, and whether the last tick did.
    pub flips: bool,
    pub has_flipped: bool,
}

/// What has lately happened to it.
pub struct Cue {
    /// Of its `snake` signal.
    pub version: u64,
    pub event: Option<Event>,
    pub glide_ms: u32,
    /// The turn that waits for its tick.
    pub turn: Option<Direction>,
    pub is_paused: bool,
}
