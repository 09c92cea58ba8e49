//! All that is chosen before a game.

use super::{Level, Modes, Speed};

/// All that is chosen before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board and the start.
    pub level: Level,
    /// The modes in force, which may differ from the level's own.
    pub modes: Modes,
    /// How fast it is played. The course of the game does not depend on it.
    pub speed: Speed,
    /// Decides where food appears.
    pub seed: u32,
}

impl Setup {
    /// A level with its own modes, at the default speed.
    pub fn new(level: Level, seed: u32) -> Self {
        Self { modes: level.modes(), level, speed: Speed::default(), seed }
    }

    /// The level's goal, unless the game must end before that score.
    pub fn goal_in_reach(&self) -> Option<u32> {
        let goal = self.level.goal()?;
        self.level.score_limit(self.modes).is_none_or(|limit| goal <= limit).then_some(goal)
    }
}
