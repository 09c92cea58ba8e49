//! One game of the twenty by which a bot is scored.

use std::ops::RangeInclusive;

use crate::rules::engine::{Game, Recording, Status};
use crate::rules::snake::{Direction, Event, GameBox, Level, Pilot, Setup, Size};

pub const SEEDS: RangeInclusive<u32> = 1..=20;
/// A bot that has not eaten for this many ticks is going in circles, and its game is over.
/// It is four times the longest way to a food.
pub const LONGEST_FAST: u32 = 400;

/// The mean of a score for each seed, to two places, with this decimal mark.
pub fn mean_text(total: u32, mark: &str) -> String {
    let hundredths = 100 * total / SEEDS.count() as u32;
    format!("{}{mark}{:02}", hundredths / 100, hundredths % 100)
}

/// Classic Snake, which also ends when the bot stops eating.
#[derive(Clone)]
pub struct Trial {
    recording: Recording<GameBox>,
    ticks_since_meal: u32,
}

impl Trial {
    pub fn new(seed: u32) -> Self {
        let setup = Setup::new(Level::open(Size::CLASSIC), seed);
        Self { recording: Recording::new(setup), ticks_since_meal: 0 }
    }

    /// The score of a built-in pilot on this seed, on the same terms.
    pub fn score_of<P: Pilot>(seed: u32, pilot: impl FnOnce(&GameBox) -> P) -> u32 {
        let mut trial = Self::new(seed);
        let mut pilot = pilot(trial.game());
        while trial.goes_on() {
            trial.step(pilot.steer(trial.game()));
        }
        trial.game().score()
    }

    /// `None` unless the moves are a whole game, with none to spare.
    pub fn replayed(seed: u32, moves: Vec<Direction>) -> Option<Self> {
        let mut trial = Self::new(seed);
        for chosen in moves {
            if !trial.goes_on() {
                return None;
            }
            trial.step(chosen);
        }
        (!trial.goes_on()).then_some(trial)
    }

    pub fn recording(&self) -> &Recording<GameBox> {
        &self.recording
    }

    pub fn game(&self) -> &GameBox {
        self.recording.game()
    }

    pub fn has_starved(&self) -> bool {
        self.game().status() == Status::Running && self.ticks_since_meal >= LONGEST_FAST
    }

    pub fn goes_on(&self) -> bool {
        self.game().status() == Status::Running && !self.has_starved()
    }

    pub fn step(&mut self, chosen: Direction) {
        match self.recording.step(chosen) {
            Some(Event::Ate { .. }) => self.ticks_since_meal = 0,
            _ => self.ticks_since_meal += 1,
        }
    }
}
