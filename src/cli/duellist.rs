//! A round of a duel between two entrants: the computer, or programs.

use super::Failure;
use super::entrant::Entrant;
use super::external::{self, ExternalBot};
use crate::rules::bot::duel_sight;
use crate::rules::duel::{Duel, Rival, Setup, Side, Strength};
use crate::rules::engine::{Game, Recording, Status};
use crate::rules::snake::Direction;

/// It is left unfinished at the tick `until`, if there is one.
pub fn play_round(
    entrants: [&Entrant<Strength>; 2],
    setup: Setup,
    until: Option<u32>,
    options: &external::Options,
) -> Result<Recording<Duel>, Failure> {
    let seat = |side| Duellist::new(entrants[side], side, setup.seed, options);
    let (mut one, mut two) = (seat(Side::One)?, seat(Side::Two)?);
    let mut recording = Recording::<Duel>::new(setup);
    while recording.game().status() == Status::Running && Some(recording.game().ticks()) != until {
        recording.step([one.steer(recording.game())?, two.steer(recording.game())?]);
    }
    one.dismiss(recording.game())?;
    two.dismiss(recording.game())?;
    Ok(recording)
}

/// What a round is worth to a side, of 100: all for a win, and half for a draw.
pub fn share(winner: Option<Side>, side: Side) -> f64 {
    match winner {
        Some(winner) if winner == side => 100.0,
        Some(_) => 0.0,
        None => 50.0,
    }
}

enum Duellist {
    Computer(Rival),
    Program(ExternalBot, Side),
}

impl Duellist {
    fn new(
        entrant: &Entrant<Strength>,
        side: Side,
        seed: u32,
        options: &external::Options,
    ) -> Result<Self, Failure> {
        Ok(match entrant {
            // With one seed between them, two computers would mirror each other's slips.
            Entrant::BuiltIn(strength) => Self::Computer(Rival::new(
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

    fn steer(&mut self, duel: &Duel) -> Result<Direction, Failure> {
        match self {
            Self::Computer(rival) => Ok(rival.steer(duel)),
            Self::Program(external, side) => external.ask(duel_sight(duel, *side), duel.ticks()),
        }
    }

    fn dismiss(self, duel: &Duel) -> Result<(), Failure> {
        match self {
            Self::Computer(_) => Ok(()),
            Self::Program(external, _) => external.dismiss(duel.ticks()),
        }
    }
}
