//! One player's part in a race. The player's page, the server and the projector each keep one, and
//! hand it the same log.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::rules::engine::{Game, Recording};
use crate::rules::referee::{Foul, Referee};
use crate::rules::snake::{GameBox, Setup, read_moves, write_moves};

/// In a race's log this stands between two games. The rest is a letter for each move.
pub const AGAIN: char = '/';

/// A score, and the ticks that its game took to reach it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    pub ticks: u32,
}

/// The greater is the better: the higher score, or the same in fewer ticks.
impl Ord for Best {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.score, Reverse(self.ticks)).cmp(&(other.score, Reverse(other.ticks)))
    }
}

impl PartialOrd for Best {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Best {
    /// Counted from 1. Equals share a rank.
    pub fn rank_among(self, all: impl IntoIterator<Item = Self>) -> u32 {
        all.into_iter().filter(|&other| other > self).count() as u32 + 1
    }
}

#[derive(Clone)]
pub struct Runner {
    referee: Referee<GameBox>,
    log: String,
    best: Best,
    /// Where in the log the present game begins, and where the best one does.
    game_start: usize,
    best_start: usize,
}

impl Runner {
    pub fn new(setup: Setup) -> Self {
        let (referee, log) = (Referee::new(setup), String::new());
        Self { referee, log, best: Best::default(), game_start: 0, best_start: 0 }
    }

    /// Plays a piece of the log that begins at `from`, and arrived `elapsed_ms` after the start.
    /// What has been played already is passed over, so a page that is in doubt can send it again.
    pub fn receive(&mut self, from: usize, letters: &str, elapsed_ms: i64) -> Result<(), Foul> {
        let known = self.log.len().checked_sub(from).ok_or(Foul::Malformed)?;
        letters.chars().skip(known).try_for_each(|letter| self.play(letter, elapsed_ms))
    }

    /// Plays the next letters with no regard to the clock, as a page does. It stops at a foul.
    pub fn extend(&mut self, letters: &str) {
        let _ = self.receive(self.log.len(), letters, i64::MAX);
    }

    fn play(&mut self, letter: char, elapsed_ms: i64) -> Result<(), Foul> {
        // A game has a move before the next begins, so the clock limits the log's length.
        if letter == AGAIN && self.recording().game().ticks() > 0 {
            self.referee.start_again();
            self.log.push(AGAIN);
            self.game_start = self.log.len();
            return Ok(());
        }
        let Ok(&[chosen]) = read_moves(&letter.to_string()).as_deref() else {
            return Err(Foul::Malformed);
        };
        self.referee.step(chosen, elapsed_ms)?;
        self.log += &write_moves([chosen].into_iter());
        let game = self.recording().game();
        let reached = Best { score: game.score(), ticks: game.ticks() };
        if reached > self.best {
            (self.best, self.best_start) = (reached, self.game_start);
        }
        Ok(())
    }

    /// The game that is being played.
    pub fn recording(&self) -> &Recording<GameBox> {
        self.referee.recording()
    }

    pub fn log(&self) -> &str {
        &self.log
    }

    pub fn best(&self) -> Best {
        self.best
    }

    pub fn best_game(&self) -> Recording<GameBox> {
        let letters = self.log[self.best_start..].split(AGAIN).next().unwrap_or_default();
        let setup = self.recording().replay().setup().clone();
        Recording::after(setup, read_moves(letters).unwrap_or_default())
    }
}
