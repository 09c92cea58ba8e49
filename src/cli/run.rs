//! `gamebox run`.

use clap::Args;

use super::failure::wrong_call;
use super::input::Input;
use super::{Failure, game, report};
use crate::rules::engine::Recording;
use crate::rules::snake::{GameBox, read_moves};

/// Enough for the longest game at one move a line, in UTF-16 with Windows line ends.
const MAX_BYTES: usize = 64 << 20;

#[derive(Args)]
#[command(after_help = report::RESULT)]
pub struct Command {
    /// The move log, one letter U D L R a tick, or - for standard input
    #[arg(long, value_name = "FILE")]
    moves: Input,
    #[command(flatten)]
    report: report::Options,
    #[command(flatten)]
    game: game::Options,
}

impl Command {
    pub fn run(self) -> Result<Vec<String>, Failure> {
        if matches!((&self.moves, &self.game.level), (Input::Standard, Some(Input::Standard))) {
            wrong_call("--level and --moves cannot both read standard input");
        }
        let setup = self.game.setup()?;
        let moves = read_moves(&self.moves.text(MAX_BYTES)?);
        let moves = moves.map_err(|error| Failure::new(&self.moves, error))?;
        self.report.lines(&Recording::<GameBox>::after(setup, moves), None)
    }
}
