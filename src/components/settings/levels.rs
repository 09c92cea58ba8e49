//! The `level` and `map` options. They need the level parser, which the first bundle leaves out.

use super::options::{GameOptions, Options, one_of};
use crate::browser::address::Query;
use crate::engine::code_in;
use crate::snake::Level;
use crate::text::{self, say};

/// Each file of `public/levels`: its name without `.txt`, and its text.
pub const LEVELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Reads every option.
pub fn read_with_levels(query: &Query) -> Options {
    Options::read_with(query, choose)
}

fn choose(game: &mut GameOptions, name: &str, value: &str) -> Result<(), String> {
    if name == "level" {
        let place = one_of(value, LEVELS.iter().map(|level| level.0).collect())?;
        let (file, text) = LEVELS[place];
        game.choose(file.into(), text.parse::<Level>().map_err(|error| error.to_string())?);
        game.next_level = LEVELS.get(place + 1).map(|level| level.0);
    } else {
        let value = code_in(value);
        let level = Level::from_code(&value).map_err(|error| say(text::code_error(error)))?;
        // A code is ASCII, and ends with its checksum.
        game.choose(["map-", &value[value.len() - 7..]].concat(), level);
    }
    Ok(())
}
