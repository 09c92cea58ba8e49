//! Whether a level has space and food enough for its goal.

use super::{Level, LevelError, Problem, Sheet};
use crate::rules::snake::{Modes, Portals};

impl Level {
    /// A score that no game in these modes passes. `None` if a game could go on for ever.
    pub fn score_limit(&self, modes: Modes) -> Option<u32> {
        let (cells, snake) = (self.board(modes.edges).reachable().len(), self.snake());
        let space = cells.saturating_sub(snake.length() as u32);
        let by_space = (snake.max_length() >= cells as usize).then_some(space);
        let (drawn, listed) = (self.marked(b'f').len(), self.food_list().len() as u32);
        // A pair of portals scores 1, but on a crowded board a food may come without its twin.
        let all_are_paired = modes.portals == Portals::On && space > 2 * (drawn + listed);
        let meals =
            if all_are_paired { drawn.div_ceil(2) + listed.div_ceil(2) } else { drawn + listed };
        let by_food = (listed > 0).then_some(meals);
        by_space.into_iter().chain(by_food).min()
    }

    /// The fault of a goal that no game reaches, placed in the `text` that the level was read from.
    /// It is for the level's maker. The level still plays, as one with no goal does.
    pub fn check_goal(&self, text: &str) -> Result<(), LevelError> {
        match (self.goal(), self.score_limit(self.modes())) {
            (Some(goal), Some(limit)) if goal > limit => {
                let settings = Sheet::scan(text).settings;
                let setting = settings.iter().find(|setting| setting.key == "goal");
                let problem = Problem::UnreachableGoal { goal, limit };
                Err(LevelError { place: setting.map(|setting| setting.place), problem })
            }
            _ => Ok(()),
        }
    }
}
