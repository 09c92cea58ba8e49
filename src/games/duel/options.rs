//! The options that decide which duel is played.

use leptos::prelude::*;

use crate::browser::fresh_seed;
use crate::components::settings::Settings;
use crate::components::settings::values::one_of;
use crate::rules::duel::{Setup, Strength, Tally};
use crate::rules::snake::{Size, Speed};
use crate::text::{self, Phrase, fill};

/// The values of `rival`, and their names.
pub const RIVALS: [(Option<Strength>, Phrase); 4] = [
    (None, text::TWO_PLAYERS),
    (Some(Strength::Easy), text::RIVAL_EASY),
    (Some(Strength::Normal), text::RIVAL_NORMAL),
    (Some(Strength::Hard), text::RIVAL_HARD),
];

pub fn spelling(rival: Option<Strength>) -> &'static str {
    rival.map_or("person", Strength::name)
}

#[derive(Clone, Copy, PartialEq)]
pub struct DuelOptions {
    pub size: Size,
    pub speed: Speed,
    /// The first round's; each later round adds 1. `None` gives each a new one.
    pub seed: Option<u32>,
    /// `None` for a second person.
    pub rival: Option<Strength>,
}

impl DuelOptions {
    /// A bad value leaves the default in place.
    pub fn follow(settings: Settings) -> Memo<Self> {
        Memo::new(move |_| {
            let (query, game) = (settings.query.read(), settings.game.read());
            let size =
                query.get("size").and_then(|size| size.parse().ok()).unwrap_or(Setup::new(0).size);
            let rival = query.get("rival").and_then(|rival| read_rival(rival).ok()).flatten();
            Self { size, speed: game.speed, seed: game.seed, rival }
        })
    }

    /// What was wrong with the rival, if anything.
    pub fn complaint(settings: Settings) -> Option<String> {
        let query = settings.query.read();
        let value = query.get("rival")?;
        Some(fill(
            text::BAD_OPTION,
            &[&"rival", &value.chars().take(40).collect::<String>(), &read_rival(value).err()?],
        ))
    }

    /// The round that follows those of `before`.
    pub fn deal(self, before: Tally) -> Setup {
        let seed = self.seed.map_or_else(fresh_seed, |first| first.wrapping_add(before.rounds));
        Setup { size: self.size, speed: self.speed, seed }
    }
}

fn read_rival(value: &str) -> Result<Option<Strength>, String> {
    Ok(RIVALS[one_of(value, RIVALS.map(|(rival, _)| spelling(rival)).into())?].0)
}
