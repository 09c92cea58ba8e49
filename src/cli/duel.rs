//! `gamebox duel`.

use std::ffi::OsString;

use clap::{ArgGroup, Args};
use serde_json::json;

use super::duellist::{play_round, share};
use super::entrant::{self, Entrant};
use super::failure::wrong_call;
use super::figures::{count_each, estimate};
use super::input::Input;
use super::{Failure, external, report, series};
use crate::rules::duel::{Duel, Loss, Setup, Side, Strength};
use crate::rules::engine::{Game, Recording};
use crate::rules::snake::{Direction, Size, read_moves};

/// The longest round has 1,091 ticks.
const MAX_BYTES: usize = 1 << 20;

pub const RESULT: &str = r#"A duel prints {"state","winner","causes":[one,two],"lengths":[one,two],"ticks","replay"}. The
state is running or over, the winner is 1, 2 or null, and a side that has not lost has no cause."#;

const EXAMPLES: &str = r#"With --games it prints {"games","wins":[one,two],"draws","mean_ticks"}, snake one's "share"
of 100 with its standard error, and a count of each side's "causes". For example:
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
    #[arg(long, value_name = "PLAYER", value_parser = entrant::for_duel)]
    one: Option<Entrant<Strength>>,
    /// Who plays snake two [default: normal]
    #[arg(long, value_name = "PLAYER", value_parser = entrant::for_duel)]
    two: Option<Entrant<Strength>>,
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
    report: report::Options,
    #[command(flatten)]
    series: series::Options,
}

impl Command {
    pub fn run(self) -> Result<Vec<String>, Failure> {
        if self.one.is_some() && self.two.is_some() && !self.program.is_empty() {
            wrong_call("--one and --two name both sides, so the program after -- has none");
        }
        let recording = match &self.moves {
            Some(file) => self.follow(file)?,
            None if self.series.games.is_some() => return Ok(vec![self.sum_up()?]),
            None => self.play(self.seed)?,
        };
        self.report.lines(&recording, None)
    }

    fn setup(&self, seed: u32) -> Setup {
        Setup { size: self.size, ..Setup::new(seed) }
    }

    fn follow(&self, file: &Input) -> Result<Recording<Duel>, Failure> {
        let logs = read_logs(&file.text(MAX_BYTES)?).map_err(|cause| Failure::new(file, cause))?;
        let mut recording = Recording::<Duel>::new(self.setup(self.seed));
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

    fn play(&self, seed: u32) -> Result<Recording<Duel>, Failure> {
        let mut bot = (!self.program.is_empty()).then(|| Entrant::Program(self.program.clone()));
        let entrants = [&self.one, &self.two].map(|named| {
            named.clone().or_else(|| bot.take()).unwrap_or(Entrant::BuiltIn(Strength::Normal))
        });
        play_round(entrants.each_ref(), self.setup(seed), self.report.show_tick, &self.external)
    }

    fn sum_up(&self) -> Result<String, Failure> {
        let rounds = self.series.play(self.seed, |seed| {
            let recording = self.play(seed)?;
            let duel = recording.game();
            let kept = (duel.winner(), Side::BOTH.map(|side| duel.loss(side)), duel.ticks());
            Ok((kept, report::result(&recording, None)))
        })?;
        let count = |wanted| rounds.iter().filter(|&&(winner, ..)| winner == wanted).count();
        let causes = |side: Side| {
            count_each(rounds.iter().filter_map(|(_, losses, _)| losses[side].map(Loss::name)))
        };
        let ticks = estimate(rounds.iter().map(|&(.., ticks)| ticks.into())).rounded();
        let share = estimate(rounds.iter().map(|&(winner, ..)| share(winner, Side::One))).rounded();
        let summary = json!({
            "games": rounds.len(), "wins": Side::BOTH.map(|side| count(Some(side))), "draws": count(None),
            "mean_ticks": ticks.mean, "share": share.mean, "share_error": share.error,
            "causes": Side::BOTH.map(causes),
        });
        Ok(summary.to_string())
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
