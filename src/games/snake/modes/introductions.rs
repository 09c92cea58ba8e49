//! One line about each mode, before the first game that has it.

use leptos::prelude::*;

use crate::browser::storage;
use crate::components::round::{Phase, Round};
use crate::rules::snake::GameBox;
use crate::text::{self, Phrase};

/// The names of the modes that the player has been told about, with spaces between.
const KEY: &str = "modes-met";

const LINES: [(&str, Phrase); 6] = [
    ("portals", text::ABOUT_PORTALS),
    ("flip", text::ABOUT_FLIP),
    ("runaway", text::ABOUT_RUNAWAY),
    ("bricks", text::ABOUT_BRICKS),
    ("poison", text::ABOUT_POISON),
    ("dark", text::ABOUT_DARK),
];

pub fn introduction(mode: &str) -> Option<Phrase> {
    LINES.iter().find(|&&(name, _)| name == mode).map(|&(_, line)| line)
}

/// What to say of this round's modes. They count as met once the player has pressed Start.
pub fn use_introductions(round: Round<GameBox>) -> Vec<Phrase> {
    // The first screen has no mode, and is drawn where there is no storage.
    if round.live.peek().modes().unusual().next().is_none() {
        return Vec::new();
    }
    let mut met = storage::load_text(KEY).unwrap_or_default();
    let mut lines = Vec::new();
    for (name, _) in round.live.peek().modes().unusual() {
        let is_new = !met.split(' ').any(|known| known == name);
        if let Some(line) = introduction(name).filter(|_| is_new) {
            lines.push(line);
            met.extend([name, " "]);
        }
    }
    let mut is_to_be_saved = !lines.is_empty() && round.flow.phase.get_untracked() == Phase::Ready;
    Effect::new(move || {
        if is_to_be_saved && round.flow.phase.get() != Phase::Ready {
            storage::save(KEY, &met);
            is_to_be_saved = false;
        }
    });
    lines
}
