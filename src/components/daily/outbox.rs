//! Sends a finished game until the server has answered for it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::client::{Failure, submit};
use super::record::{Kept, Stage};
use crate::browser::clock::use_clock;
use crate::browser::listener::use_listener;

const FIRST_WAIT_S: u32 = 2;
const LONGEST_WAIT_S: u32 = 60;

/// Returns why the result is still unsent, after a try has failed.
pub fn use_outbox(kept: RwSignal<Option<Kept>>) -> ReadSignal<Option<Failure>> {
    let (failure, set_failure) = signal(None);
    let (wait, tries) = (RwSignal::new(None), StoredValue::new(0));
    let send = move || {
        let Some(Kept { attempt, stage }) = kept.get_untracked() else { return };
        let (Stage::Unsent { moves } | Stage::Placed { moves, .. }) = stage.clone() else { return };
        wait.set(None);
        spawn_local(async move {
            let answer = submit(&attempt.attempt, moves.clone()).await;
            // The player may have begun the next day's attempt meanwhile.
            if Kept::load().is_some_and(|stored| stored.attempt != attempt) {
                return drop(kept.try_set(Kept::load()));
            }
            let next = match answer {
                Ok(placing) => Stage::Placed { moves, placing },
                // The host has removed the entry, so an earlier rank no longer holds either.
                Err(Failure::Refused { status: 403, reason }) => Stage::Refused { reason },
                Err(_) if matches!(stage, Stage::Placed { .. }) => return,
                Err(Failure::Refused { status: 404 | 409 | 410 | 413, reason }) => {
                    Stage::Refused { reason }
                }
                Err(failure) => {
                    let Some(tries) =
                        tries.try_update_value(|tries| std::mem::replace(tries, *tries + 1))
                    else {
                        return;
                    };
                    let asked =
                        if let Failure::Later { seconds } = failure { seconds } else { None };
                    let seconds =
                        asked.unwrap_or(FIRST_WAIT_S << tries.min(5)).clamp(1, LONGEST_WAIT_S);
                    wait.set(Some(seconds * 1000));
                    return set_failure.set(Some(failure));
                }
            };
            set_failure.try_set(None);
            kept.try_set(Some(Kept::reach(attempt, next)));
        });
    };
    let unsent =
        Memo::new(move |_| matches!(*kept.read(), Some(Kept { stage: Stage::Unsent { .. }, .. })));
    // Once on arrival too, which brings an earlier result's rank up to date.
    Effect::new(move |before: Option<()>| {
        if unsent.get() || before.is_none() {
            send();
        }
    });
    use_clock(Memo::new(move |_| wait.get()), send);
    use_listener(&window(), "online", move |_| send());
    failure
}
