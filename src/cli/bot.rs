//! `gamebox bot`.

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::entrant::Entrant;
use super::figures::{count_each, estimate};
use super::flight::{Flight, Limits, Stop};
use super::{Failure, game, output, report, series};
use crate::rules::engine::{Game, Status};
use crate::rules::snake::{BuiltIn, Setup};

/// How many seeds a summary names.
const WORST: usize = 5;

const PROTOCOL: &str = r#"A program is sent one line of JSON a tick, and answers with a line: U, D, L or R.
  {"tick":0,"score":0,"width":10,"height":10,"edges":"wall","snake":[[2,5],[1,5],[0,5]],"foods":[[5,3]],"walls":[]}
Cells are [column,row] from the top left, and the snake is head first. Where a game has them, there
are also "modes", "poison" and "portals", and in a duel "rival" and "closing". For example:
  gamebox bot --games 100 -- python3 bot.py"#;
const SUMMARY: &str = r#"With --games it prints {"games","won","mean_score","mean_ticks"}, each mean's standard error,
how many games were "stopped" unfinished, a count of the "causes", and the "worst" seeds."#;

#[derive(Args)]
#[command(after_help = format!("{PROTOCOL}\n\n{}\n{SUMMARY}", report::RESULT))]
pub struct Command {
    /// Who plays, if no program does
    #[arg(long, default_value = "safe", value_parser = pilots(), conflicts_with = "program")]
    pilot: BuiltIn,
    /// A program that plays, and its arguments
    #[arg(trailing_var_arg = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    report: report::Options,
    #[command(flatten)]
    series: series::Options,
    #[command(flatten)]
    game: game::Options,
}

fn pilots() -> impl TypedValueParser<Value = BuiltIn> {
    let described = BuiltIn::ALL.map(|pilot| {
        PossibleValue::new(pilot.name()).help(match pilot {
            BuiltIn::Swift => {
                "The quickest to fill an open board with an even side; elsewhere, as safe"
            }
            BuiltIn::Safe => {
                "Fills any open board from the usual start, and does its best elsewhere"
            }
            BuiltIn::Greedy => "Heads straight for the food, and traps itself",
        })
    });
    PossibleValuesParser::new(described).map(|name| BuiltIn::named(&name).unwrap_or_default())
}

impl Command {
    pub fn run(mut self) -> Result<Vec<String>, Failure> {
        let setup = self.game.setup()?;
        let entrant = match self.program[..] {
            [] => Entrant::BuiltIn(self.pilot),
            _ => Entrant::Program(self.program.clone()),
        };
        if self.series.games.is_some() {
            return Ok(vec![self.sum_up(&entrant, &setup)?]);
        }
        // A bot that fails or stalls at the tick to be shown is not asked there.
        self.limits.until = self.report.show_tick;
        let Flight { recording, stop } = self.limits.fly(&entrant, setup)?;
        if let Some(why) = stop.and_then(|stop| stop.explanation(recording.game().ticks())) {
            output::message(&why);
        }
        self.report.lines(&recording, stop.map(Stop::name))
    }

    fn sum_up(&self, entrant: &Entrant<BuiltIn>, setup: &Setup) -> Result<String, Failure> {
        // The lowest game that was not won is kept whole, since a bot may not play it so again.
        let lowest = Mutex::new(None::<((u32, u32), Flight)>);
        let mut games = self.series.play(setup.seed, |seed| {
            let flight = self.limits.fly(entrant, Setup { seed, ..setup.clone() })?;
            let result = report::result(&flight.recording, flight.stop.map(Stop::name));
            let outcome = flight.outcome();
            let (mut lowest, place) =
                (lowest.lock().unwrap_or_else(PoisonError::into_inner), (outcome.score, seed));
            if outcome.status != Status::Won && lowest.as_ref().is_none_or(|low| place < low.0) {
                *lowest = Some((place, flight));
            }
            Ok(((seed, outcome), result))
        })?;
        if let Ok(Some(((score, seed), flight))) = lowest.into_inner() {
            report::show_end(&format!("Seed {seed} scored {score}. "), &flight.recording);
        }
        games.sort_by_key(|&(seed, game)| (game.score, seed));
        let (seeds, games): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        let count = |wanted| games.iter().filter(|game| game.status == wanted).count();
        let score = estimate(games.iter().map(|game| game.score.into())).rounded();
        let ticks = estimate(games.iter().map(|game| game.ticks.into())).rounded();
        let summary = json!({
            "games": games.len(), "won": count(Status::Won), "mean_score": score.mean, "mean_ticks": ticks.mean,
            "score_error": score.error, "ticks_error": ticks.error, "stopped": count(Status::Running),
            "causes": count_each(games.iter().map(|game| game.cause)), "worst": seeds[..WORST.min(seeds.len())],
        });
        Ok(summary.to_string())
    }
}
