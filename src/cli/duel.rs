//! `gamebox duel`.

use clap::Args;

use super::input::Input;
use super::{Failure, game};
use crate::duel::{Duel, Setup, Side};
use crate::engine::Recording;
use crate::snake::{Direction, Size, read_moves};

/// The longest round has 1,091 ticks.
const MAX_BYTES: usize = 1 << 20;

pub const RESULT: &str = r#"A duel prints {"state","winner","lengths":[one,two],"ticks","replay"}. The state is running
or over, and the winner is 1, 2 or null."#;

#[derive(Args)]
#[command(after_help = RESULT)]
pub struct Command {
    /// Two lines, a move log for each snake, or - for standard input
    #[arg(long, value_name = "FILE")]
    moves: Input,
    /// The board, from 4x4 to 64x64
    #[arg(long, value_name = "WxH", default_value_t = Setup::new(0).size)]
    size: Size,
    /// Decides where food appears, from 0 to 4294967295
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        let logs = read_logs(&self.moves.text(MAX_BYTES)?)
            .map_err(|cause| Failure::new(&self.moves, cause))?;
        let mut recording =
            Recording::<Duel>::new(Setup { size: self.size, ..Setup::new(self.seed) });
        for tick in 0..logs[0].len().max(logs[1].len()) {
            // A snake whose log is the shorter goes straight on, as one that nobody steers.
            let moves = Side::BOTH
                .map(|side| logs[side].get(tick).copied().unwrap_or(recording.game().way(side)));
            if recording.step(moves).is_none() {
                break;
            }
        }
        Ok(game::report(&recording))
    }
}

/// Lines without a move are passed over.
fn read_logs(text: &str) -> Result<[Vec<Direction>; 2], String> {
    // Reading the whole first gives a fault its place in the file.
    read_moves(text).map_err(|error| error.to_string())?;
    let logs = text.split(['\r', '\n']).filter_map(|line| read_moves(line).ok());
    let logs: Vec<_> = logs.filter(|log| !log.is_empty()).collect();
    logs.try_into().map_err(|logs: Vec<_>| {
        format!("expected two lines of moves, one for each snake; found {}", logs.len())
    })
}
