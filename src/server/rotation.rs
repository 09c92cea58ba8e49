//! Which game a day has. It follows from the date, so every instance agrees, and players can warm up.

use std::str::FromStr;

use jiff::civil::Date;

use crate::rules::daily::api::Challenge;
use crate::rules::daily::{Kind, day_number, generate_level, modes_on};
use crate::rules::snake::Modes;

/// The games that the days take turns at. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Rotation(Vec<Kind>);

impl FromStr for Rotation {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let kinds: Vec<_> =
            list.split(',').map(|name| Kind::named(&name.trim().to_lowercase())).collect();
        match kinds.contains(&Kind::Newer) {
            true => Err("expected snake, modes or tiles, with commas between"),
            false => Ok(Self(kinds)),
        }
    }
}

impl Rotation {
    pub fn kind_on(&self, day: Date) -> Kind {
        self.0[day_number(day) as usize % self.0.len()]
    }

    pub fn modes_on(&self, day: Date) -> Modes {
        match self.kind_on(day) {
            Kind::Tiles => Modes::default(),
            game => modes_on(day_number(day), game),
        }
    }

    /// The day's challenge, with a board and a seed that nobody can foresee.
    pub fn generate(&self, day: Date) -> Result<Challenge, getrandom::Error> {
        let game = self.kind_on(day);
        let level = match game {
            Kind::Tiles => String::new(),
            _ => generate_level(getrandom::u32()?, self.modes_on(day)).to_string(),
        };
        Ok(Challenge {
            day: day.to_string(),
            rules: game.rules(),
            level,
            seed: getrandom::u32()?,
            tick_ms: game.tick_ms(),
            game,
        })
    }
}
