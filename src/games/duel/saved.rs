//! A tab keeps its match through a reload, or a look at a replay.

use leptos::prelude::*;

use super::local::LocalMatch;
use super::options::{DuelOptions, spelling};
use crate::browser::tab;
use crate::rules::duel::{Duel, Tally};
use crate::rules::engine::{Recording, Replay};

const KEY: &str = "duel";

/// The format's version, and the options that the match belongs to.
fn heading(DuelOptions { size, speed, seed, rival }: DuelOptions) -> String {
    let seed = seed.map_or("any".to_owned(), |seed| seed.to_string());
    format!("1:{size}.{speed}.{seed}.{} ", spelling(rival))
}

/// The rounds before this one, and this one.
pub fn load(options: DuelOptions) -> Option<(Tally, Recording<Duel>)> {
    let saved = tab::load(KEY)?;
    let [one, two, rounds, code] =
        saved.strip_prefix(&heading(options))?.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let before =
        Tally { wins: [one.parse().ok()?, two.parse().ok()?], rounds: rounds.parse().ok()? };
    Some((before, Replay::from_code(code).ok()?.play().ok()?))
}

pub fn use_autosave(local: LocalMatch, options: DuelOptions) {
    Effect::new(move || {
        local.round.live.event.track();
        let Tally { wins: [one, two], rounds } = local.before.get();
        let code = local.round.live.replay().to_code();
        tab::save(KEY, &format!("{}{one} {two} {rounds} {code}", heading(options)));
    });
}
