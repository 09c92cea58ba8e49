//! `gamebox bot`.

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use serde_json::json;

use super::external::{self, ExternalBot};
use super::series::{self, mean_and_error};
use super::{Failure, game, output};
use crate::rules::bot::sight;
use crate::rules::engine::{Game, MAX_TICKS, Recording, Status};
use crate::rules::snake::{BuiltIn, Direction, GameBox, Hunger, Setup};

/// Ends, within seconds, a game that might go on for ever.
const UNSURE_TICKS: u32 = 200_000;

const PROTOCOL: &str = r#"A program is sent one line of JSON a tick, and answers with a line: U, D, L or R.
  {"tick":0,"score":0,"width":10,"height":10,"edges":"wall","snake":[[2,5],[1,5],[0,5]],"foods":[[5,3]],"walls":[]}
Cells are [column,row] from the top left, and the snake is head first. Where a game has them, there
are also "modes", "poison" and "portals", and in a duel "rival" and "closing". For example:
  gamebox bot --games 100 -- python3 bot.py"#;
const SUMMARY: &str = r#"With --games it prints {"games","won","mean_score","mean_ticks"}, each mean's standard error,
and how many games were stopped unfinished."#;

#[derive(Args)]
#[command(after_help = format!("{PROTOCOL}\n\n{}\n{SUMMARY}", game::RESULT))]
pub struct Command {
    /// Who plays, if no program does
    #[arg(long, default_value = "safe", value_parser = pilots(), conflicts_with = "program")]
    pilot: BuiltIn,
    /// Play this many ticks at most [default: until the bot has stopped making progress]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    max_ticks: Option<u32>,
    /// A program that plays, and its arguments
    #[arg(trailing_var_arg = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    external: external::Options,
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

struct Flight {
    recording: Recording<GameBox>,
    /// Why it was stopped, if nobody asked for that.
    halt: Option<String>,
}

impl Command {
    pub fn run(self) -> Result<String, Failure> {
        let setup = self.game.setup()?;
        if self.series.games.is_some() {
            return self.compare(&setup);
        }
        let Flight { recording, halt } = self.play(setup)?;
        halt.inspect(|why| output::message(why));
        Ok(game::report(&recording).to_string())
    }

    fn compare(&self, setup: &Setup) -> Result<String, Failure> {
        let games = self.series.play(setup.seed, |seed| {
            let recording = self.play(Setup { seed, ..setup.clone() })?.recording;
            let game = recording.game();
            Ok(((game.status(), game.score(), game.ticks()), game::report(&recording)))
        })?;
        let count = |wanted| games.iter().filter(|&&(status, ..)| status == wanted).count();
        let (mean_score, score_error) = mean_and_error(games.iter().map(|&(_, score, _)| score));
        let (mean_ticks, ticks_error) = mean_and_error(games.iter().map(|&(.., ticks)| ticks));
        let summary = json!({
            "games": games.len(), "won": count(Status::Won), "mean_score": mean_score, "mean_ticks": mean_ticks,
            "score_error": score_error, "ticks_error": ticks_error, "stopped": count(Status::Running),
        });
        Ok(summary.to_string())
    }

    fn play(&self, setup: Setup) -> Result<Flight, Failure> {
        let start = GameBox::new(&setup);
        let can_fill = start.snake().max_length() >= start.board().reachable().len() as usize;
        let limit = |is_sure| if is_sure && can_fill { MAX_TICKS } else { UNSURE_TICKS };
        if self.program.is_empty() {
            let mut pilot = self.pilot.board(&start);
            return self.fly(setup, limit(pilot.is_sure()), |game| Ok(pilot.steer(game)));
        }
        let mut external =
            ExternalBot::start(&self.program, &self.external, &format!("seed {}", setup.seed))?;
        let flight =
            self.fly(setup, limit(true), |game| external.ask(sight(game), game.ticks()))?;
        external.dismiss(flight.recording.game().ticks())?;
        Ok(flight)
    }

    fn fly(
        &self,
        setup: Setup,
        usual_limit: u32,
        mut steer: impl FnMut(&GameBox) -> Result<Direction, Failure>,
    ) -> Result<Flight, Failure> {
        let (mut recording, mut hunger) = (Recording::<GameBox>::new(setup), Hunger::default());
        let halt = loop {
            let (game, tick) = (recording.game(), recording.game().ticks());
            if game.status() != Status::Running || self.max_ticks == Some(tick) {
                break None;
            }
            if self.max_ticks.is_none() && hunger.is_stuck(game) {
                let fed_at = hunger.fed_at();
                break Some(format!(
                    "stopped at tick {tick}: the bot is going in circles, and has not eaten since tick {fed_at}"
                ));
            }
            if self.max_ticks.is_none() && tick == usual_limit {
                break Some(format!(
                    "stopped at tick {tick}, as this game may have no end; --max-ticks sets the limit"
                ));
            }
            let direction = steer(game)?;
            recording.step(direction);
        };
        Ok(Flight { recording, halt })
    }
}
