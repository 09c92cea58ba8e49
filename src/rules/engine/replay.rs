//! A game as its setup and its moves.

use super::{CodeError, Game, Status};

/// The most ticks that a replay holds.
pub const MAX_TICKS: u32 = 10_000_000;

// excerpt: replay
/// All that is needed to play a game again. It holds no score: that is found by playing.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay<G: Game> {
    setup: G::Setup,
    /// Each move, with the number of ticks in a row that it was made.
    runs: Vec<(G::Move, u32)>,
}

impl<G: Game> Replay<G> {
    pub(super) fn from_runs(setup: G::Setup, runs: Vec<(G::Move, u32)>) -> Self {
        Self { setup, runs }
    }

    pub(crate) fn runs(&self) -> &[(G::Move, u32)] {
        &self.runs
    }

    /// What was chosen before the first move.
    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// The number of moves.
    #[doc(hidden)]
    pub fn ticks(&self) -> u32 {
        self.runs.iter().map(|&(_, ticks)| ticks).sum()
    }

    /// The moves, one a tick.
    pub fn moves(&self) -> impl Iterator<Item = G::Move> + '_ {
        let repeat = |&(chosen, ticks)| std::iter::repeat_n(chosen, ticks as usize);
        self.runs.iter().flat_map(repeat)
    }

    // excerpt: play
    /// Plays every move. Fails if moves follow the game's end.
    pub fn play(self) -> Result<Recording<G>, CodeError> {
        let mut game = G::new(&self.setup);
        for &(chosen, ticks) in &self.runs {
            for _ in 0..ticks {
                if game.status() != Status::Running {
                    return Err(CodeError::MovesAfterEnd);
                }
                game.step(chosen);
            }
        }
        Ok(Recording { game, replay: self })
    }
}

/// A game being played, beside the replay that leads to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording<G: Game> {
    game: G,
    replay: Replay<G>,
}

impl<G: Game> Recording<G> {
    pub(super) fn from_parts(game: G, replay: Replay<G>) -> Self {
        Self { game, replay }
    }

    /// A game before its first tick.
    pub fn new(setup: G::Setup) -> Self {
        Self { game: G::new(&setup), replay: Replay::from_runs(setup, Vec::new()) }
    }

    /// A game after these moves. Any that follow its end are left out.
    pub fn after(setup: G::Setup, moves: impl IntoIterator<Item = G::Move>) -> Self {
        let mut recording = Self::new(setup);
        for chosen in moves {
            recording.step(chosen);
        }
        recording
    }

    /// Plays and records one tick. `None` after the end, and at [`MAX_TICKS`].
    pub fn step(&mut self, chosen: G::Move) -> Option<G::Event> {
        if self.game.status() != Status::Running || self.game.ticks() >= MAX_TICKS {
            return None;
        }
        match self.replay.runs.last_mut() {
            Some((last, ticks)) if *last == chosen => *ticks += 1,
            _ => self.replay.runs.push((chosen, 1)),
        }
        Some(self.game.step(chosen))
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The setup and the moves so far.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }
}
