//! `gamebox run`.

use clap::Args;
use clap::error::ErrorKind;

use super::input::Input;
use super::{Failure, game};
use crate::rules::engine::Recording;
use crate::rules::snake::{GameBox, read_moves};

/// Enough for the longest game at one move a line, in UTF-16 with Windows line ends.
const MAX_BYTES: usize = 64 << 20;

#[derive(Args)]
#[command(after_help = game::RESULT)]
pub struct Command {
    /// The move log, one letter U D L R a tick, or - for standard input
    #[arg(long, value_name = "FILE")]
    moves: Input,
    #[command(flatten)]
    game: game::Options,
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        if matches!((&self.moves, &self.game.level), (Input::Standard, Some(Input::Standard))) {
            let cause = "--level and --moves cannot both read standard input\n";
            clap::Error::raw(ErrorKind::ArgumentConflict, cause).exit();
        }
        let mut recording = Recording::<GameBox>::new(self.game.setup()?);
        let moves = read_moves(&self.moves.text(MAX_BYTES)?);
        for direction in moves.map_err(|error| Failure::new(&self.moves, error))? {
            if recording.step(direction).is_none() {
                break;
            }
        }
        Ok(game::report(&recording).to_string())
    }
}
