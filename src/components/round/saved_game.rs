//! The one store of unfinished games. Each is kept as its replay code, so that it survives a reload.

use std::cell::RefCell;
use std::collections::HashMap;

use leptos::prelude::*;

use super::{Phase, Playable, Round, Standing};
use crate::browser::storage;
use crate::components::ui::dialog;
use crate::rules::engine::{CodeError, Recording, Replay};

/// Lists the keys of the unfinished games, a line each, newest first.
const LIST: &str = "unfinished";
const KEPT: usize = 20;
/// What follows the code, by [`Standing`].
const REMARKS: [(&str, Standing); 3] =
    [("", Standing::Plain), (" record", Standing::Record), (" rewound", Standing::Rewound)];

thread_local! {
    /// The rounds that this page has shown since one last ran: by key, each one's phase and game.
    static SHOWN: RefCell<HashMap<String, (Phase, String)>> = RefCell::default();
}

/// Plays a saved code, or gives `None` for the code of some other game.
pub type Restore<'a, G> = &'a dyn Fn(&str) -> Result<Option<Recording<G>>, CodeError>;

/// The place of one unfinished game.
#[derive(Clone)]
pub struct Slot {
    key: String,
    keeping: Keeping,
    /// Whether to bring back the round that was last shown, ended or not, if none is stored.
    /// That is so under a dialog, from which another language builds the page anew.
    pub recalls: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Keeping {
    /// `former` is where earlier versions kept one round for all the slots of its kind.
    Listed {
        former: &'static str,
    },
    Fixed,
    InMemory,
}

impl Slot {
    /// A combination's slot. A game on a seed that was asked for has its own.
    pub fn of(combination: &str, seed: Option<u32>, former: &'static str) -> Self {
        let seed = seed.map(|seed| format!(".seed-{seed}")).unwrap_or_default();
        let key = format!("{LIST}.{combination}{seed}");
        Self { key, keeping: Keeping::Listed { former }, recalls: dialog::is_any_open() }
    }

    /// One that is not listed, and so never makes room for another.
    pub fn fixed(key: &str) -> Self {
        Self { key: key.to_owned(), keeping: Keeping::Fixed, recalls: false }
    }

    /// One whose game only has to outlast the settings.
    pub fn in_memory(key: &str) -> Self {
        Self { key: key.to_owned(), keeping: Keeping::InMemory, recalls: dialog::is_any_open() }
    }

    fn load<G: Playable>(&self, restore: Restore<G>) -> Option<Round<G>> {
        let read = |saved: &str| read(saved, restore);
        if let Some(own) = storage::load(&self.key, read).flatten() {
            return Some(own);
        }
        if let Keeping::Listed { former } = self.keeping
            && let Some(found) = storage::load(former, read).flatten()
        {
            self.save(&found.live.replay().to_code());
            if storage::is_durable(&self.key) {
                storage::remove(former);
            }
            return Some(found);
        }
        let shown = SHOWN.with_borrow(|shown| shown.get(&self.key).cloned());
        let (phase, saved) = shown.filter(|_| self.recalls)?;
        let round = read(&saved)??;
        // A code does not say that its game was given up.
        if phase == Phase::Over {
            round.flow.phase.set(Phase::Over);
        }
        Some(round)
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
        if self.keeping == Keeping::Fixed {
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

/// `None` if the text is damaged, and `Some(None)` if it holds some other game.
fn read<G: Playable>(saved: &str, restore: Restore<G>) -> Option<Option<Round<G>>> {
    let code = saved.split(' ').next()?;
    let &(_, standing) =
        REMARKS.iter().find(|(remark, _)| Some(*remark) == saved.strip_prefix(code))?;
    let round = restore(code).ok()?.map(Round::new);
    Some(round.inspect(|round| round.standing.set(standing)))
}

/// The round in the slot, or else a new one from `first`. It is saved as it scores, at each pause
/// and departure, and forgotten at its end. `setup` makes this game's setup of a saved seed.
pub fn use_saved_round<G: Playable>(
    slot: Slot,
    setup: &dyn Fn(u32) -> G::Setup,
    first: &dyn Fn() -> Recording<G>,
) -> Round<G> {
    let restore = |code: &str| {
        let replay = Replay::from_code_of(setup(Replay::<G>::seed_of(code)?), code)?;
        replay.map(Replay::play).transpose()
    };
    use_restored_round(slot, &restore, first)
}

/// The same, for a game that may go on from another setup than it was saved with.
pub fn use_restored_round<G: Playable>(
    slot: Slot,
    restore: Restore<G>,
    first: &dyn Fn() -> Recording<G>,
) -> Round<G> {
    let round = slot.load(restore).unwrap_or_else(|| Round::new(first()));
    let slot = StoredValue::new(slot);
    let saves = Memo::new(move |_| round.flow.score.get() / G::POINTS_A_SAVE);
    Effect::new(move || {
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
    let (phase, standing) = (round.flow.phase.get_untracked(), round.standing.get_untracked());
    let code = round.live.replay().to_code();
    let saved = [&code, REMARKS[standing as usize].0].concat();
    SHOWN.with_borrow_mut(|shown| {
        if phase.is_running() {
            shown.clear();
        }
        shown.insert(slot.key.clone(), (phase, saved.clone()));
    });
    if slot.keeping == Keeping::InMemory {
        return;
    }
    if !phase.is_ended() && round.live.peek().ticks() > 0 {
        return slot.save(&saved);
    }
    // Before its first move a game has nothing to save, unless moves were taken back.
    if !phase.is_ended() && standing != Standing::Rewound {
        return;
    }
    // Another tab may have left a game of its own in the slot.
    let seed = |saved: &str| Replay::<G>::seed_of(saved.split(' ').next()?).ok();
    if storage::load(&slot.key, seed) == seed(&code) {
        slot.clear();
    }
}
