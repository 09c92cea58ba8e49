//! One game of Snake, played by a pilot or a program until it ends or a limit stops it.

use clap::{Args, value_parser};

use super::Failure;
use super::entrant::Entrant;
use super::external::{self, ExternalBot};
use crate::rules::bot::sight;
use crate::rules::engine::{Game, MAX_TICKS, Recording, Status};
use crate::rules::snake::{BuiltIn, Direction, Ending, GameBox, Hunger, Setup};

/// Ends, within seconds, a game that might go on for ever.
const UNSURE_TICKS: u32 = 200_000;

#[derive(Args)]
#[group(skip)]
pub struct Limits {
    /// Play this many ticks at most [default: until the bot has stopped making progress]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    max_ticks: Option<u32>,
    /// A tick at which to leave the game, if no limit has stopped it by then.
    #[arg(skip)]
    pub until: Option<u32>,
    #[command(flatten)]
    pub external: external::Options,
}

/// The limit that has stopped a game.
#[derive(Clone, Copy)]
pub enum Stop {
    MaxTicks,
    /// With the tick of the last meal.
    NoFood(u32),
    TickLimit,
}

impl Stop {
    pub fn name(self) -> &'static str {
        match self {
            Self::MaxTicks => "max-ticks",
            Self::NoFood(_) => "no-food",
            Self::TickLimit => "tick-limit",
        }
    }

    /// For a limit that nobody asked for.
    pub fn explanation(self, tick: u32) -> Option<String> {
        match self {
            Self::MaxTicks => None,
            Self::NoFood(fed_at) => Some(format!(
                "stopped at tick {tick}: the bot is going in circles, and has not eaten since tick {fed_at}"
            )),
            Self::TickLimit => Some(format!(
                "stopped at tick {tick}, as this game may have no end; --max-ticks sets the limit"
            )),
        }
    }
}

pub struct Flight {
    pub recording: Recording<GameBox>,
    pub stop: Option<Stop>,
}

/// What a series keeps of each game.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub status: Status,
    pub score: u32,
    pub ticks: u32,
    /// The cause of its end, or the limit that stopped it.
    pub cause: &'static str,
}

impl Flight {
    pub fn outcome(&self) -> Outcome {
        let game = self.recording.game();
        let cause =
            game.ending().map(Ending::name).or(self.stop.map(Stop::name)).unwrap_or_default();
        Outcome { status: game.status(), score: game.score(), ticks: game.ticks(), cause }
    }
}

impl Limits {
    pub fn fly(&self, entrant: &Entrant<BuiltIn>, setup: Setup) -> Result<Flight, Failure> {
        let start = GameBox::new(&setup);
        let can_fill = start.snake().max_length() >= start.board().reachable().len() as usize;
        let limit = |is_sure| if is_sure && can_fill { MAX_TICKS } else { UNSURE_TICKS };
        match entrant {
            Entrant::BuiltIn(pilot) => {
                let mut pilot = pilot.board(&start);
                self.play(setup, limit(pilot.is_sure()), |game| Ok(pilot.steer(game)))
            }
            Entrant::Program(command) => {
                let game = format!("seed {}", setup.seed);
                let mut bot = ExternalBot::start(command, &self.external, &game)?;
                let flight =
                    self.play(setup, limit(true), |game| bot.ask(sight(game), game.ticks()))?;
                bot.dismiss(flight.recording.game().ticks())?;
                Ok(flight)
            }
        }
    }

    fn play(
        &self,
        setup: Setup,
        usual_limit: u32,
        mut steer: impl FnMut(&GameBox) -> Result<Direction, Failure>,
    ) -> Result<Flight, Failure> {
        let (mut recording, mut hunger) = (Recording::<GameBox>::new(setup), Hunger::default());
        let stop = loop {
            let game = recording.game();
            match self.max_ticks {
                _ if game.status() != Status::Running => break None,
                _ if Some(game.ticks()) == self.until => break None,
                Some(most) if game.ticks() == most => break Some(Stop::MaxTicks),
                None if hunger.is_stuck(game) => break Some(Stop::NoFood(hunger.fed_at())),
                None if game.ticks() == usual_limit => break Some(Stop::TickLimit),
                _ => _ = recording.step(steer(game)?),
            }
        };
        Ok(Flight { recording, stop })
    }
}
