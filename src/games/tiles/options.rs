//! The options that decide which tile game is played.

use leptos::prelude::*;

use crate::browser::fresh_seed;
use crate::components::settings::Settings;
use crate::components::settings::values::one_of;
use crate::rules::tiles::{Mode, Setup};
use crate::text::{self, Phrase, fill};

#[derive(Clone, Copy, PartialEq)]
pub struct TilesOptions {
    pub mode: Mode,
    /// `None` gives each round a new one.
    pub seed: Option<u32>,
}

impl TilesOptions {
    /// A bad mode leaves the default in place.
    pub fn follow(settings: Settings) -> Memo<Self> {
        Memo::new(move |_| {
            let mode = settings.query.read().get("mode").and_then(|mode| read_mode(mode).ok());
            Self { mode: mode.unwrap_or_default(), seed: settings.game.read().seed }
        })
    }

    /// What was wrong with the mode, if anything.
    pub fn complaint(settings: Settings) -> Option<String> {
        let query = settings.query.read();
        let value = query.get("mode")?;
        Some(fill(text::BAD_OPTION, &[&"mode", &value, &read_mode(value).err()?]))
    }

    pub fn deal(self) -> Setup {
        Setup::new(self.mode, self.seed.unwrap_or_else(fresh_seed))
    }
}

/// The mode, or the names that would have been one.
pub fn read_mode(value: &str) -> Result<Mode, String> {
    Ok(Mode::ALL[one_of(value, Mode::ALL.iter().map(|mode| mode.name()).collect())?])
}

pub fn mode_name(mode: Mode) -> Phrase {
    [text::ARCADE, text::CLASSIC, text::ZEN][mode as usize]
}
