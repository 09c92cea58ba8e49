//! A replay that can be looked at in any order.

use super::{CodeError, Game, Recording, Replay, Status};

/// The fewest ticks between two snapshots.
const STRIDE: u32 = 512;
/// Bounds the memory that the longest game takes.
const MAX_SNAPSHOTS: u32 = 1000;

/// A replay with snapshots along it, so that reaching any tick takes only a short run of steps.
#[derive(Debug)]
pub struct Timeline<G: Game> {
    replay: Replay<G>,
    /// The tick at which each run of moves ends.
    ends: Vec<u32>,
    stride: u32,
    snapshots: Vec<G>,
}

/// A timeline in the making, so that a page can draw between parts of a long replay.
#[doc(hidden)]
pub struct TimelineBuilder<G: Game> {
    timeline: Timeline<G>,
    game: G,
}

impl<G: Game> TimelineBuilder<G> {
    pub fn new(replay: Replay<G>) -> Self {
        let mut ticks = 0;
        let end = |&(_, length): &(G::Move, u32)| {
            ticks += length;
            ticks
        };
        let ends = replay.runs().iter().map(end).collect();
        let (stride, game) = (STRIDE.max(ticks / MAX_SNAPSHOTS), G::new(replay.setup()));
        Self { timeline: Timeline { replay, ends, stride, snapshots: vec![game.clone()] }, game }
    }

    /// Plays up to `ticks` more, and returns how many are left.
    pub fn advance(&mut self, ticks: u32) -> Result<u32, CodeError> {
        let Self { timeline, game } = self;
        let (mut run, last) = (timeline.run_at(game.ticks()), timeline.ticks());
        for now in game.ticks()..last.min(game.ticks().saturating_add(ticks)) {
            if game.status() != Status::Running {
                return Err(CodeError::MovesAfterEnd);
            }
            run += usize::from(timeline.ends[run] == now);
            game.step(timeline.replay.runs()[run].0);
            if game.ticks().is_multiple_of(timeline.stride) {
                timeline.snapshots.push(game.clone());
            }
        }
        Ok(last - game.ticks())
    }

    /// Plays the rest.
    pub fn finish(mut self) -> Result<Timeline<G>, CodeError> {
        self.advance(u32::MAX)?;
        Ok(self.timeline)
    }
}

impl<G: Game> Timeline<G> {
    /// Plays the replay once. Fails if moves follow the game's end.
    pub fn new(replay: Replay<G>) -> Result<Self, CodeError> {
        TimelineBuilder::new(replay).finish()
    }

    /// The replay that this plays.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The number of ticks in the replay.
    pub fn ticks(&self) -> u32 {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The game after `tick` ticks, or at its end if it is shorter.
    pub fn game_at(&self, tick: u32) -> G {
        let tick = tick.min(self.ticks());
        let mut game = self.snapshots[(tick / self.stride) as usize].clone();
        for now in game.ticks()..tick {
            game.step(self.replay.runs()[self.run_at(now)].0);
        }
        game
    }

    /// The move that was made after `tick` ticks, unless the replay ends there.
    #[doc(hidden)]
    pub fn move_at(&self, tick: u32) -> Option<G::Move> {
        let (chosen, _) = self.replay.runs().get(self.run_at(tick))?;
        Some(*chosen)
    }

    /// The first `tick` ticks, to play on from.
    pub fn recording_at(&self, tick: u32) -> Recording<G> {
        let game = self.game_at(tick);
        let whole = self.run_at(game.ticks());
        let mut runs = self.replay.runs()[..whole].to_vec();
        let rest = game.ticks() - self.ends[..whole].last().unwrap_or(&0);
        if rest > 0 {
            runs.push((self.replay.runs()[whole].0, rest));
        }
        Recording::from_parts(game, Replay::from_runs(self.replay.setup().clone(), runs))
    }

    /// The run that holds the move made after `tick` ticks.
    fn run_at(&self, tick: u32) -> usize {
        self.ends.partition_point(|&end| end <= tick)
    }
}
