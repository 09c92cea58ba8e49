//! Reads options, from the settings or an address, into a game's setup and a theme.

use super::text::{self, Phrase};
use crate::browser::address::Query;
use crate::browser::fresh_seed;
use crate::snake::{BadValue, Level, Modes, Setup, Size, Speed};

/// Each theme's value in addresses, its name, and its page colour for the browser's bar.
pub const THEMES: &[(&str, Phrase, Option<&str>)] = &[
    ("auto", text::THEME_AUTO, None),
    ("light", text::THEME_LIGHT, Some("#f7f4e8")),
    ("dark", text::THEME_DARK, Some("#16211c")),
    ("night", text::THEME_NIGHT, Some("#050706")),
    ("plain", text::THEME_PLAIN, Some("#ffffff")),
];

/// Everything that decides which game is played.
#[derive(Clone, Debug, PartialEq)]
pub struct GameOptions {
    pub level: Level,
    pub modes: Modes,
    pub speed: Speed,
    /// `None` gives each round a new one.
    pub seed: Option<u32>,
}

impl GameOptions {
    pub fn deal(&self) -> Setup {
        self.with_seed(self.seed.unwrap_or_else(fresh_seed))
    }

    /// Whether these options could have dealt `setup`.
    pub fn allow(&self, setup: &Setup) -> bool {
        *setup == self.with_seed(self.seed.unwrap_or(setup.seed))
    }

    fn with_seed(&self, seed: u32) -> Setup {
        Setup { level: self.level.clone(), modes: self.modes, speed: self.speed, seed }
    }
}

/// A value that was not used, and what would have been.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub name: String,
    pub value: String,
    pub expected: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub game: GameOptions,
    /// A place in [`THEMES`].
    pub theme: usize,
    pub sound: bool,
    pub refusals: Vec<Refusal>,
}

impl Options {
    /// A bad value leaves the default in place. Unknown names are passed over,
    /// because sites add their own to the links that people share.
    pub fn read(query: &Query) -> Self {
        let game = GameOptions {
            level: Level::open(Size::CLASSIC),
            modes: Modes::default(),
            speed: Speed::default(),
            seed: None,
        };
        let mut options = Self { game, theme: 0, sound: true, refusals: Vec::new() };
        for (name, value) in query.pairs() {
            if let Err(expected) = options.set(name, value) {
                let value = value.chars().take(40).collect();
                options.refusals.push(Refusal { name: name.into(), value, expected });
            }
        }
        options
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let expected = |bad: BadValue| bad.expected.to_owned();
        match name {
            "size" => self.game.level = Level::open(value.parse().map_err(expected)?),
            "speed" => self.game.speed = value.parse().map_err(expected)?,
            "seed" => self.game.seed = Some(value.parse().map_err(|_| "0 … 4294967295")?),
            "theme" => self.theme = one_of(value, THEMES.iter().map(|theme| theme.0).collect())?,
            "sound" => self.sound = one_of(value, vec!["off", "on"])? == 1,
            _ => {}
        }
        Ok(())
    }
}

fn one_of(value: &str, known: Vec<&str>) -> Result<usize, String> {
    known
        .iter()
        .position(|known| known.eq_ignore_ascii_case(value))
        .ok_or_else(|| known.join(" | "))
}
