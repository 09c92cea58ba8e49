//! The `level` and `map` options. They need the level parser, which is in a lazy part.

use super::options::{GameOptions, Options};
use super::values::one_of;
use crate::browser::address::Query;
use crate::rules::engine::code_in;
use crate::rules::levels::LEVELS;
use crate::rules::snake::Level;
use crate::text::{self, say};

/// Reads every option.
pub fn read_with_levels(query: &Query) -> Options {
    Options::read_with(query, Some(choose_level))
}

/// Plays the level that one of the two options names.
pub fn choose_level(game: &mut GameOptions, name: &str, value: &str) -> Result<(), String> {
    if name == "level" {
        let place = one_of(value, LEVELS.iter().map(|level| level.0).collect())?;
        let (file, text) = LEVELS[place];
        game.choose(file.into(), text.parse::<Level>().map_err(|_| format!("a sound {file}.txt"))?);
        game.next_level = LEVELS.get(place + 1).map(|level| level.0);
    } else {
        let value = code_in(value);
        let level = Level::from_code(&value).map_err(|error| say(text::code_error(error)))?;
        // A code is ASCII, and ends with its checksum.
        game.choose(format!("map-{}", &value[value.len() - 7..]), level);
    }
    Ok(())
}
