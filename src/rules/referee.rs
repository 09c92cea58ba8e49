//! Plays moves that a page has sent, and holds them to the clock. A score is never taken on trust.

use super::engine::{Game, Recording, Status};

/// Allows for slow lines, and for clocks that differ a little.
pub const SLACK_MS: i64 = 2000;

/// Why a move does not count.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Foul {
    #[error("the log goes on after the game's end at tick {0}")]
    AfterEnd(u32),
    #[error("the log is longer than the time since the start allows")]
    TooSoon,
    #[error("the log has something that is no move, or has a gap")]
    Malformed,
}

#[derive(Clone)]
pub struct Referee<G: Game> {
    recording: Recording<G>,
    /// How long all the moves so far take to play.
    played_ms: i64,
}

impl<G: Game> Referee<G> {
    pub fn new(setup: G::Setup) -> Self {
        Self { recording: Recording::new(setup), played_ms: 0 }
    }

    /// Plays a move that arrived `elapsed_ms` after the start. A foul changes nothing.
    pub fn step(&mut self, chosen: G::Move, elapsed_ms: i64) -> Result<(), Foul> {
        let game = self.recording.game();
        if game.status() != Status::Running {
            return Err(Foul::AfterEnd(game.ticks()));
        }
        let played_ms = self.played_ms + i64::from(game.tick_ms().unwrap_or(0));
        if played_ms - SLACK_MS > elapsed_ms {
            return Err(Foul::TooSoon);
        }
        self.played_ms = played_ms;
        self.recording.step(chosen);
        Ok(())
    }

    /// Begins the same game anew. The time that has been used stays used.
    pub fn start_again(&mut self) {
        self.recording = Recording::new(self.recording.replay().setup().clone());
    }

    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }
}
