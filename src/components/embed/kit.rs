//! How much an embed's bundle can play. The linker drops what its kit does not name.

use crate::browser::address::Query;
use crate::components::settings::levels::read_with_levels;
use crate::components::settings::options::Options;
use crate::components::snake_game::extras::provide_extras;
use crate::snake::Level;
use crate::text;

#[derive(Clone, Copy)]
pub struct Kit {
    pub(super) options: fn(&Query) -> Options,
    /// The code of the level in an element's text, if there is a good one.
    pub(super) level_code: fn(&str) -> Option<String>,
    /// What is wrong with that text, if it is not blank.
    pub(super) level_fault: fn(&str) -> Option<String>,
    pub(super) provide: fn(),
}

impl Kit {
    /// Open boards, in the modes that look classic. `embed.js` gives it nothing else to play.
    pub const SMALL: Self = Self {
        options: Options::read,
        level_code: |_| None,
        level_fault: |_| None,
        provide: || {},
    };

    /// Levels too, and every mode.
    pub const WHOLE: Self = Self {
        options: read_with_levels,
        level_code: |text| Some(text.parse::<Level>().ok()?.to_code()),
        level_fault: |text| {
            let error = text.parse::<Level>().err().filter(|_| !text.trim().is_empty())?;
            Some(text::level_error(&error))
        },
        provide: provide_extras,
    };
}
