//! Keeps an unfinished game, as its replay code, so that it survives a reload.

use leptos::prelude::*;

use super::{Playable, Round};
use crate::browser::storage;
use crate::engine::{Portable, Recording, Replay, Status};

/// The game saved under `key`, played again up to where it stood, if it began from
/// what `setup` makes of its seed.
pub fn load_game<G: Portable>(
    key: &str,
    setup: impl FnOnce(u32) -> G::Setup,
) -> Option<Recording<G>> {
    storage::load(key, |code| {
        let replay = Replay::from_code_of(setup(Replay::<G>::seed_of(code).ok()?), code).ok()?;
        replay.map(Replay::play).transpose().ok()
    })?
}

/// Saves the round at each point, pause and departure, and forgets it at its end.
pub fn use_saving<G: Playable>(key: &'static str, round: Round<G>) {
    let live = round.live;
    let save = move || match live.peek().status() {
        Status::Running if live.peek().ticks() == 0 => {}
        Status::Running => storage::save(key, &live.replay().to_code()),
        Status::Over | Status::Won => storage::remove(key),
    };
    Effect::new(move || {
        round.flow.phase.track();
        round.flow.score.with(|_| ());
        save();
    });
    on_cleanup(move || {
        if round.flow.phase.try_get_untracked().is_some_and(|phase| phase.is_running()) {
            save();
        }
    });
}
