//! The one store of unfinished games. Each is kept as its replay code, so that it survives a reload.

use leptos::prelude::*;

use super::{Playable, Round, Standing};
use crate::browser::{memory, storage};
use crate::components::ui::effect::effect;
use crate::engine::{Recording, Replay, Status};

/// Lists the keys of the unfinished games, a line each, newest first.
const LIST: &str = "unfinished";
const KEPT: usize = 20;
/// What follows the code, by [`Standing`].
const REMARKS: [(&str, Standing); 3] =
    [("", Standing::Plain), (" record", Standing::Record), (" rewound", Standing::Rewound)];

/// The place of one unfinished game.
#[derive(Clone)]
pub struct Slot {
    key: String,
    /// Where earlier versions kept a game's one unfinished round, whatever its combination.
    former: Option<&'static str>,
    /// Whether to bring back a game that has just ended, if none is unfinished.
    pub recalls_end: bool,
}

impl Slot {
    /// A combination's slot. A game on a seed that was asked for has its own.
    pub fn of(combination: &str, seed: Option<u32>, former: &'static str) -> Self {
        let seed = seed.map(|seed| format!(".seed-{seed}")).unwrap_or_default();
        Self {
            key: format!("{LIST}.{combination}{seed}"),
            former: Some(former),
            recalls_end: false,
        }
    }

    /// One that is not listed, and so never makes room for another.
    pub fn fixed(key: &str) -> Self {
        Self { key: key.to_owned(), former: None, recalls_end: false }
    }

    /// The game in the slot, if it began from what `setup` makes of its seed.
    fn load<G: Playable>(
        &self,
        setup: &dyn Fn(u32) -> G::Setup,
    ) -> Option<(Recording<G>, Standing)> {
        let read = |saved: &str| {
            let code = saved.split(' ').next()?;
            let &(_, standing) =
                REMARKS.iter().find(|(remark, _)| Some(*remark) == saved.strip_prefix(code))?;
            let replay =
                Replay::from_code_of(setup(Replay::<G>::seed_of(code).ok()?), code).ok()?;
            Some(replay.map(Replay::play).transpose().ok()?.map(|played| (played, standing)))
        };
        if let Some(own) = storage::load(&self.key, read).flatten() {
            return Some(own);
        }
        if let Some(former) = self.former
            && let Some(found) = storage::load(former, read).flatten()
        {
            self.save(&found.0.replay().to_code());
            if storage::is_durable(&self.key) {
                storage::remove(former);
            }
            return Some(found);
        }
        let ended = memory::map("ended").get(&self.key.as_str().into()).as_string();
        read(&ended.filter(|_| self.recalls_end)?)?
    }

    fn save(&self, game: &str) {
        storage::save(&self.key, game);
        self.list(true);
    }

    fn clear(&self) {
        storage::remove(&self.key);
        self.list(false);
    }

    /// Puts the slot first in the list, or takes it off. The oldest games make room.
    fn list(&self, is_filled: bool) {
        if self.former.is_none() {
            return;
        }
        let is_sound = |list: &&str| list.lines().all(|key| key.starts_with(LIST));
        let before = storage::load(LIST, |list| Some(list).filter(is_sound).map(str::to_owned))
            .unwrap_or_default();
        let others = before.lines().filter(|&key| key != self.key);
        let mut after = String::new();
        for (place, key) in
            is_filled.then_some(self.key.as_str()).into_iter().chain(others).enumerate()
        {
            if place < KEPT { after.extend([key, "\n"]) } else { storage::remove(key) }
        }
        if after != before {
            storage::save(LIST, &after);
        }
    }
}

/// The round in the slot, or else a new one from `first`. It is saved as it scores, at each pause
/// and departure, and forgotten at its end. `setup` makes this game's setup of a saved seed.
pub fn use_saved_round<G: Playable>(
    slot: Slot,
    setup: &dyn Fn(u32) -> G::Setup,
    first: &dyn Fn() -> Recording<G>,
) -> Round<G> {
    let (recording, standing) = slot.load(setup).unwrap_or_else(|| (first(), Standing::Plain));
    let (round, slot) = (Round::new(recording), StoredValue::new(slot));
    round.standing.set(standing);
    let saves = Memo::new(move |_| round.flow.score.get() / G::POINTS_A_SAVE);
    effect(move || {
        round.flow.phase.track();
        round.standing.track();
        saves.with(|_| ());
        save(&slot.read_value(), round);
    });
    on_cleanup(move || {
        if round.flow.phase.try_get_untracked().is_some_and(|phase| phase.is_running()) {
            save(&slot.read_value(), round);
        }
    });
    round
}

fn save<G: Playable>(slot: &Slot, round: Round<G>) {
    let (game, standing) = (round.live.peek(), round.standing.get_untracked());
    let code = round.live.replay().to_code();
    let saved = [&code, REMARKS[standing as usize].0].concat();
    let ended = memory::map("ended");
    ended.clear();
    if game.status() != Status::Running {
        ended.set(&slot.key.as_str().into(), &saved.into());
    } else if round.flow.phase.get_untracked().is_ended() {
        // It was given up, which its code does not say.
    } else if game.ticks() > 0 {
        return slot.save(&saved);
    } else if standing != Standing::Rewound {
        return;
    }
    // Another tab may have left a game of its own in the slot.
    let seed = |saved: &str| Replay::<G>::seed_of(saved.split(' ').next()?).ok();
    if storage::load(&slot.key, seed) == seed(&code) {
        slot.clear();
    }
}
