//! `gamebox bot`.

use clap::{Args, ValueEnum, value_parser};

use super::{Failure, game};
use crate::engine::{Game, MAX_TICKS};
use crate::snake::{GameBox, Greedy, Safe, fly};

/// Ends, within seconds, a game that might go on for ever.
const UNSURE_TICKS: u32 = 200_000;

#[derive(Args)]
#[command(after_help = game::RESULT)]
pub struct Command {
    /// Who plays
    #[arg(long, value_enum, default_value_t = Choice::Safe)]
    pilot: Choice,
    /// Stop after this many ticks [default: 10000000 where a win is certain, else 200000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    max_ticks: Option<u32>,
    #[command(flatten)]
    game: game::Options,
}

#[derive(Clone, Copy, ValueEnum)]
enum Choice {
    /// Fills any open board with an even side, and does its best elsewhere
    Safe,
    /// Heads straight for the food, and traps itself
    Greedy,
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        let setup = self.game.setup()?;
        let flight = match self.pilot {
            Choice::Greedy => fly(setup, &mut Greedy, self.max_ticks.unwrap_or(UNSURE_TICKS)),
            Choice::Safe => {
                let start = GameBox::new(&setup);
                let mut pilot = Safe::new(&start);
                let can_fill =
                    start.snake().max_length() >= start.board().reachable().len() as usize;
                let limit = if pilot.is_sure() && can_fill { MAX_TICKS } else { UNSURE_TICKS };
                fly(setup, &mut pilot, self.max_ticks.unwrap_or(limit))
            }
        };
        Ok(game::report(&flight))
    }
}
