//! Who plays a side of `gamebox duel`: the computer, or a program.

use std::ffi::OsString;
use std::str::FromStr;

use super::Failure;
use super::external::{self, ExternalBot};
use crate::rules::bot::duel_sight;
use crate::rules::duel::{Duel, Rival, Side, Strength};
use crate::rules::engine::Game;
use crate::rules::snake::Direction;

#[derive(Clone)]
pub enum Entrant {
    Computer(Strength),
    Program(Vec<OsString>),
}

impl FromStr for Entrant {
    type Err = &'static str;

    /// A command is split at spaces, and quotes keep words together. No shell sees it.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |strength: &Strength| strength.name().eq_ignore_ascii_case(text.trim());
        if let Some(strength) = Strength::ALL.into_iter().find(is_named) {
            return Ok(Self::Computer(strength));
        }
        match shlex::split(text) {
            None => Err("a quote is not closed"),
            Some(words) if words.is_empty() => Err("expected easy, normal, hard or a command"),
            Some(words) => Ok(Self::Program(words.into_iter().map(OsString::from).collect())),
        }
    }
}

pub enum Duellist {
    Computer(Rival),
    Program(ExternalBot, Side),
}

impl Duellist {
    pub fn new(
        entrant: &Entrant,
        side: Side,
        seed: u32,
        options: &external::Options,
    ) -> Result<Self, Failure> {
        Ok(match entrant {
            // With one seed between them, two computers would mirror each other's slips.
            Entrant::Computer(strength) => Self::Computer(Rival::new(
                *strength,
                side,
                if side == Side::One { !seed } else { seed },
            )),
            Entrant::Program(command) => {
                let game = format!("snake {}, seed {seed}", side as u8 + 1);
                Self::Program(ExternalBot::start(command, options, &game)?, side)
            }
        })
    }

    pub fn steer(&mut self, duel: &Duel) -> Result<Direction, Failure> {
        match self {
            Self::Computer(rival) => Ok(rival.steer(duel)),
            Self::Program(external, side) => external.ask(duel_sight(duel, *side), duel.ticks()),
        }
    }

    pub fn dismiss(self, duel: &Duel) -> Result<(), Failure> {
        match self {
            Self::Computer(_) => Ok(()),
            Self::Program(external, _) => external.dismiss(duel.ticks()),
        }
    }
}
