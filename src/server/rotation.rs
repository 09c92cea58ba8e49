//! Which game a day has. It follows from the date, so every instance agrees, and players can warm up.

use std::str::FromStr;

use jiff::civil::{Date, date};

use crate::daily::api::{Challenge, PLAIN_TICK_MS};
use crate::daily::{Kind, generate_level, with_modes};
use crate::engine::Random;
use crate::snake::{Modes, Speed};

/// The games that the days take turns at. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Rotation(Vec<Kind>);

impl Default for Rotation {
    fn default() -> Self {
        Self(vec![Kind::Snake])
    }
}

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
        self.0[number(day) as usize % self.0.len()]
    }

    /// The day's challenge, with a board and a seed that nobody can foresee.
    pub fn draw(&self, day: Date) -> Result<Challenge, getrandom::Error> {
        let game = self.kind_on(day);
        let (level, tick_ms) = match game {
            Kind::Tiles => (String::new(), 1),
            _ => {
                let level = with_modes(generate_level(getrandom::u32()?), &modes_on(day, game));
                (level.to_string(), self.tick_ms())
            }
        };
        Ok(Challenge {
            day: day.to_string(),
            rules: game.rules(),
            level,
            seed: getrandom::u32()?,
            tick_ms,
            game,
        })
    }

    /// Where the games take turns, Snake has its usual speed.
    pub fn tick_ms(&self) -> u16 {
        let usual = Speed::default().millis().and_then(|millis| millis.try_into().ok());
        usual.filter(|_| *self != Self::default()).unwrap_or(PLAIN_TICK_MS)
    }
}

/// One or two on a day of modes, and none on any other.
pub fn modes_on(day: Date, game: Kind) -> Vec<String> {
    let (mut random, mut deck) = (Random::new(number(day)), Modes::DECK.to_vec());
    let count = if game == Kind::Modes { 1 + random.below(2) } else { 0 };
    (0..count).map(|_| deck.remove(random.below(deck.len() as u32) as usize).to_owned()).collect()
}

/// The days since 1970 began.
fn number(day: Date) -> u32 {
    (day.duration_since(date(1970, 1, 1)).as_hours() / 24) as u32
}
