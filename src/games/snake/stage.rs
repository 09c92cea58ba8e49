//! A stage: its level, its world and its hint.

use crate::rules::engine::{Recording, Timeline};
use crate::rules::journey::{STAGES_A_WORLD, WORLDS};
use crate::rules::snake::{GameBox, Level, Setup, Speed, read_moves};
use crate::text;

/// Each file of `public/journey`: its name without the ending, and its text.
const LEVELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/stages.rs"));
const HINTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/hints.rs"));

/// A place in the list of stages.
#[derive(Clone, Copy, PartialEq)]
pub struct Stage(usize);

impl Stage {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LEVELS.len()).map(Self)
    }

    /// The first is number 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().find(|stage| stage.number() == number)
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    /// The name of its files, under which its result is stored too.
    pub fn file(self) -> &'static str {
        LEVELS[self.0].0
    }

    /// Any stages beyond the last world belong to that.
    pub fn world(self) -> (&'static str, &'static str) {
        WORLDS[(self.0 / STAGES_A_WORLD).min(WORLDS.len() - 1)]
    }

    /// A puzzle is always played a step at a time.
    pub fn is_puzzle(self) -> bool {
        self.world().1 == "turn"
    }

    /// At its world's speed. `None` if its file has a mistake.
    pub fn setup(self) -> Option<Setup> {
        let level: Level = LEVELS[self.0].1.parse().ok()?;
        let (seed, speed) = (level.seed().unwrap_or(0), self.world().1.parse::<Speed>().ok()?);
        Some(Setup { speed, ..Setup::new(level, seed) })
    }

    /// Its number and its name.
    pub fn title(self) -> String {
        let name = self.setup().map(|setup| text::stage_name(setup.level.name()).to_owned());
        format!("{}. {}", self.number(), name.as_deref().unwrap_or(self.file()))
    }

    /// A replay that earns three stars.
    pub fn hint(self) -> Option<Timeline<GameBox>> {
        let &(_, log) = HINTS.iter().find(|&&(file, _)| file == self.file())?;
        let recording = Recording::<GameBox>::after(self.setup()?, read_moves(log).ok()?);
        Timeline::new(recording.replay().clone()).ok()
    }
}
