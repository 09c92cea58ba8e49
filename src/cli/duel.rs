//! `gamebox duel`.

use std::ffi::OsString;

use clap::{ArgGroup, Args};
use serde_json::json;

use super::duellist::{Duellist, Entrant};
use super::input::Input;
use super::series::{self, mean_and_error};
use super::{Failure, external, game};
use crate::rules::duel::{Duel, Setup, Side, Strength};
use crate::rules::engine::{Game, Recording, Status};
use crate::rules::snake::{Direction, Size, read_moves};

/// The longest round has 1,091 ticks.
const MAX_BYTES: usize = 1 << 20;

pub const RESULT: &str = r#"A duel prints {"state","winner","lengths":[one,two],"ticks","replay"}. The state is running
or over, and the winner is 1, 2 or null."#;

const EXAMPLES: &str = r#"With --games it prints {"games","wins":[one,two],"draws","mean_ticks"}. For example:
  gamebox duel --games 100 --two hard -- python3 bot.py
  gamebox duel --one "python3 bot.py" --two "node bot.js""#;

#[derive(Args)]
#[command(after_help = format!("{RESULT}\n{EXAMPLES}"))]
#[command(group = ArgGroup::new("players").args(["moves", "one", "two", "program"]).required(true).multiple(true))]
pub struct Command {
    /// Two lines, a move log for each snake, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["one", "two", "program", "games"])]
    moves: Option<Input>,
    /// Who plays snake one: easy, normal, hard, or a bot's command in quotes [default: normal]
    #[arg(long, value_name = "PLAYER")]
    one: Option<Entrant>,
    /// Who plays snake two [default: normal]
    #[arg(long, value_name = "PLAYER")]
    two: Option<Entrant>,
    /// A bot, as for `gamebox bot`, which takes the first side that no flag names
    #[arg(trailing_var_arg = true)]
    program: Vec<OsString>,
    /// The board, from 4x4 to 64x64
    #[arg(long, value_name = "WxH", default_value_t = Setup::new(0).size)]
    size: Size,
    /// Decides where food appears, from 0 to 4294967295
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    external: external::Options,
    #[command(flatten)]
    series: series::Options,
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        if self.one.is_some() && self.two.is_some() && !self.program.is_empty() {
            let message = "--one and --two name both sides, so the program after -- has none\n";
            clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        let report = match &self.moves {
            Some(file) => game::report(&self.follow(file)?),
            None if self.series.games.is_some() => self.compare(&self.entrants())?,
            None => game::report(&self.play(&self.entrants(), self.seed)?),
        };
        Ok(report.to_string())
    }

    fn round(&self, seed: u32) -> Recording<Duel> {
        Recording::new(Setup { size: self.size, ..Setup::new(seed) })
    }

    fn follow(&self, file: &Input) -> Result<Recording<Duel>, Failure> {
        let logs = read_logs(&file.text(MAX_BYTES)?).map_err(|cause| Failure::new(file, cause))?;
        let mut recording = self.round(self.seed);
        for tick in 0..logs[0].len().max(logs[1].len()) {
            // A snake whose log is the shorter goes straight on, as one that nobody steers.
            let moves = Side::BOTH
                .map(|side| logs[side].get(tick).copied().unwrap_or(recording.game().way(side)));
            if recording.step(moves).is_none() {
                break;
            }
        }
        Ok(recording)
    }

    fn entrants(&self) -> [Entrant; 2] {
        let mut bot = (!self.program.is_empty()).then(|| Entrant::Program(self.program.clone()));
        [&self.one, &self.two].map(|named| {
            named.clone().or_else(|| bot.take()).unwrap_or(Entrant::Computer(Strength::Normal))
        })
    }

    fn play(&self, entrants: &[Entrant; 2], seed: u32) -> Result<Recording<Duel>, Failure> {
        let seat = |side| Duellist::new(&entrants[side], side, seed, &self.external);
        let (mut one, mut two) = (seat(Side::One)?, seat(Side::Two)?);
        let mut recording = self.round(seed);
        while recording.game().status() == Status::Running {
            recording.step([one.steer(recording.game())?, two.steer(recording.game())?]);
        }
        one.dismiss(recording.game())?;
        two.dismiss(recording.game())?;
        Ok(recording)
    }

    fn compare(&self, entrants: &[Entrant; 2]) -> Result<serde_json::Value, Failure> {
        let rounds = self.series.play(self.seed, |seed| {
            let recording = self.play(entrants, seed)?;
            Ok(((recording.game().winner(), recording.game().ticks()), game::report(&recording)))
        })?;
        let count = |wanted| rounds.iter().filter(|&&(winner, _)| winner == wanted).count();
        let wins = Side::BOTH.map(|side| count(Some(side)));
        let (mean_ticks, _) = mean_and_error(rounds.iter().map(|&(_, ticks)| ticks));
        Ok(
            json!({ "games": rounds.len(), "wins": wins, "draws": count(None), "mean_ticks": mean_ticks }),
        )
    }
}

/// An empty line is an empty log only where a snake would otherwise have none.
fn read_logs(text: &str) -> Result<[Vec<Direction>; 2], String> {
    // Reading the whole first gives a fault its place in the file.
    read_moves(text).map_err(|error| error.to_string())?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut logs: Vec<_> = text.lines().filter_map(|line| read_moves(line).ok()).collect();
    if logs.iter().skip(2).any(|log| !log.is_empty()) {
        logs.retain(|log| !log.is_empty());
    } else {
        logs.truncate(2);
    }
    logs.try_into().map_err(|logs: Vec<_>| {
        format!("expected two lines of moves, one for each snake; found {}", logs.len())
    })
}
