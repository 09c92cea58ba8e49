//! The JSON of the work that members send to their group.

use serde::{Deserialize, Serialize};

/// What comes before a task's name, in a list of lessons and tasks.
pub const TASK: &str = "task.";
/// How long such a list may be.
pub const MOST_FINISHED: usize = 100;

/// The body of `PUT /api/groups/GROUP/work`.
#[derive(Serialize, Deserialize)]
pub struct Submission {
    pub player: String,
    /// The lessons and tasks that are finished.
    pub finished: Vec<String>,
    /// A move log for each of a bot's seeds. Without them an earlier result stays.
    pub bot: Option<Vec<String>>,
}

/// `POST /api/groups/GROUP/work`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GroupWork {
    /// Everyone, by name.
    pub members: Vec<Work>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub member: String,
    pub name: String,
    pub lessons: Vec<String>,
    pub tasks: Vec<String>,
    /// The sum of the bot's scores, which the server has found by playing its logs.
    pub bot_total: Option<u32>,
    /// For the races of the latest lesson.
    pub race_points: Option<u32>,
}

impl Work {
    pub fn is_empty(&self) -> bool {
        let has_figure = self.bot_total.is_some() || self.race_points.is_some();
        !has_figure && self.lessons.is_empty() && self.tasks.is_empty()
    }
}

/// `POST /api/groups/GROUP/work/MEMBER`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotGames {
    pub games: Vec<BotGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotGame {
    pub seed: u32,
    pub score: u32,
    pub replay: String,
}
