//! Reads options, from the settings or an address, into a game's setup and a theme.

use super::controls::{CONTROL_NAMES, ControlOptions};
use super::values::one_of;
use crate::browser::address::Query;
use crate::browser::fresh_seed;
use crate::rules::snake::{BadValue, Level, Modes, Setup, Size, Speed};
use crate::text::{self, Language, Phrase};

/// Each theme's value in addresses, its name, and its page colour for the browser's bar.
pub const THEMES: &[(&str, Phrase, Option<&str>)] = &[
    ("auto", text::THEME_AUTO, None),
    ("light", text::THEME_LIGHT, Some("#f7f4e8")),
    ("dark", text::THEME_DARK, Some("#16211c")),
    ("night", text::THEME_NIGHT, Some("#050706")),
    ("plain", text::THEME_PLAIN, Some("#ffffff")),
    ("lcd", text::THEME_LCD, Some("#b9cc9b")),
    ("contrast", text::THEME_CONTRAST, Some("#000000")),
];

/// How the snake and its food may look: see `style/games/snake-looks.css`. The first is the default.
pub const COLOURS: [&str; 8] = ["green", "blue", "purple", "amber", "pink", "teal", "ruby", "gold"];
pub const FRUITS: [&str; 8] =
    ["apple", "cherries", "orange", "berry", "grapes", "banana", "melon", "starfruit"];

/// The options besides the controls and the modes. Later ones override earlier ones, and the modes come last.
const NAMES: [&str; 11] = [
    "size",
    "level",
    "map",
    "speed",
    "seed",
    "theme",
    "colour",
    "fruit",
    "sound",
    "vibration",
    "lang",
];

/// Every option's name.
pub fn names() -> impl Iterator<Item = &'static str> {
    NAMES.into_iter().chain(CONTROL_NAMES).chain(Modes::SPELLINGS.iter().map(|&(name, _)| name))
}

/// Everything that decides which game is played.
#[derive(Clone, Debug, PartialEq)]
pub struct GameOptions {
    /// A short name for the level: its size, its file, or its checksum.
    pub board: String,
    pub level: Level,
    pub modes: Modes,
    pub speed: Speed,
    /// `None` gives each round a new one.
    pub seed: Option<u32>,
    /// The file of the shipped level that comes after this one.
    pub next_level: Option<&'static str>,
}

impl GameOptions {
    pub fn deal(&self) -> Setup {
        self.with_seed(self.seed.unwrap_or_else(fresh_seed))
    }

    /// Bests are kept apart for each of these.
    pub fn combination(&self) -> String {
        let modes = self.modes.unusual().map(|(name, value)| format!(".{name}-{value}"));
        format!("{}.{}{}", self.board, self.speed, modes.collect::<String>())
    }

    pub fn choose(&mut self, board: String, level: Level) {
        (self.board, self.modes, self.seed, self.level) =
            (board, level.modes(), level.seed(), level);
        self.next_level = None;
    }

    pub fn with_seed(&self, seed: u32) -> Setup {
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
    pub colour: &'static str,
    pub fruit: &'static str,
    pub sound: bool,
    pub vibration: bool,
    pub controls: ControlOptions,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub refusals: Vec<Refusal>,
}

/// The type of [`choose_level`](super::levels::choose_level).
pub type LevelReader = fn(&mut GameOptions, &str, &str) -> Result<(), String>;

impl Options {
    /// Reads all but `level` and `map`.
    pub fn read(query: &Query) -> Self {
        Self::read_with(query, None)
    }

    /// A bad value leaves the default in place. Unknown names are passed over,
    /// because sites add their own to the links that people share.
    pub fn read_with(query: &Query, levels: Option<LevelReader>) -> Self {
        let game = GameOptions {
            board: Size::CLASSIC.to_string(),
            level: Level::open(Size::CLASSIC),
            modes: Modes::default(),
            speed: Speed::default(),
            seed: None,
            next_level: None,
        };
        let mut options = Self {
            game,
            theme: 0,
            colour: COLOURS[0],
            fruit: FRUITS[0],
            sound: true,
            vibration: true,
            controls: ControlOptions::default(),
            language: None,
            refusals: Vec::new(),
        };
        for name in names() {
            let Some(value) = query.get(name) else { continue };
            if let Err(expected) = options.set(name, value, levels) {
                let value = value.chars().take(40).collect();
                options.refusals.push(Refusal { name: name.into(), value, expected });
            }
        }
        options
    }

    fn set(&mut self, name: &str, value: &str, levels: Option<LevelReader>) -> Result<(), String> {
        let expected = |bad: BadValue| bad.expected.to_owned();
        match name {
            "size" => {
                let size: Size = value.parse().map_err(expected)?;
                self.game.choose(size.to_string(), Level::open(size));
            }
            "level" | "map" => {
                if let Some(choose_level) = levels {
                    choose_level(&mut self.game, name, value)?;
                }
            }
            "speed" => self.game.speed = value.parse().map_err(expected)?,
            "seed" => self.game.seed = Some(value.parse().map_err(|_| "0 … 4294967295")?),
            "theme" => self.theme = one_of(value, THEMES.iter().map(|theme| theme.0).collect())?,
            "lang" => self.language = Some(Language::from_tag(value).ok_or("en | zh | es")?),
            "sound" => self.sound = one_of(value, vec!["off", "on"])? == 1,
            "vibration" => self.vibration = one_of(value, vec!["off", "on"])? == 1,
            "colour" => self.colour = COLOURS[one_of(value, COLOURS.to_vec())?],
            "fruit" => self.fruit = FRUITS[one_of(value, FRUITS.to_vec())?],
            _ if CONTROL_NAMES.contains(&name) => self.controls.set(name, value)?,
            mode => self.game.modes.set(mode, value).map_err(expected)?,
        }
        Ok(())
    }
}
