//! The flags that choose a game, and the line that reports one.

use clap::Args;
use serde_json::json;

use super::Failure;
use super::input::Input;
use crate::engine::{Game, Recording, Status};
use crate::snake::{BadValue, GameBox, Level, Modes, Setup, Size};

pub const RESULT: &str = r#"Prints {"state","score","length","ticks","replay"}. The state is running, over or won,
and the replay is a code for `gamebox verify` and for the page's #/replay/CODE."#;

#[derive(Args)]
#[command(next_help_heading = "Game (a mode flag overrides the level's setting)")]
pub struct Options {
    /// A level file, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    pub level: Option<Input>,
    /// An open board, from 4x4 to 64x64
    #[arg(long, value_name = "WxH", default_value_t = Size::CLASSIC)]
    size: Size,
    /// Decides where food appears, from 0 to 4294967295
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// What lies beyond the border
    #[arg(long, value_name = "wall|wrap", value_parser = mode("edges"))]
    edges: Option<Choice>,
    /// How many foods lie on the board at once
    #[arg(long, value_name = "1|3|5", value_parser = mode("foods"))]
    foods: Option<Choice>,
    /// Ticks shorten as the score rises
    #[arg(long, value_name = "on|off", value_parser = mode("speed-up"))]
    #[arg(num_args = 0..=1, default_missing_value = "on")]
    speed_up: Option<Choice>,
    /// A blocked snake waits instead of dying
    #[arg(long, value_name = "on|off", value_parser = mode("peaceful"))]
    #[arg(num_args = 0..=1, default_missing_value = "on")]
    peaceful: Option<Choice>,
}

/// A mode's name, and a value that it takes.
type Choice = (&'static str, String);

fn mode(name: &'static str) -> impl Fn(&str) -> Result<Choice, BadValue> + Clone {
    move |value| Modes::default().set(name, value).map(|()| (name, value.to_owned()))
}

impl Options {
    pub fn setup(&self) -> Result<Setup, Failure> {
        let level = self.level.as_ref().map_or(Ok(Level::open(self.size)), Input::level)?;
        let mut setup = Setup::new(level, self.seed);
        let choices = [&self.edges, &self.foods, &self.speed_up, &self.peaceful];
        for (name, value) in choices.into_iter().flatten() {
            setup.modes.set(name, value).map_err(|error| Failure::new(name, error))?;
        }
        Ok(setup)
    }
}

pub fn report(recording: &Recording<GameBox>) -> String {
    let game = recording.game();
    let state = match game.status() {
        Status::Running => "running",
        Status::Over => "over",
        Status::Won => "won",
    };
    json!({
        "state": state,
        "score": game.score(),
        "length": game.snake().length(),
        "ticks": game.ticks(),
        "replay": recording.replay().to_code(),
    })
    .to_string()
}
