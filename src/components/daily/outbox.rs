//! The app's one outbox. It sends a finished game, from any page, until the server has answered for it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::client::{Failure, submit};
use super::record::{Kept, Stage};
use crate::browser::clock::use_clock;
use crate::browser::listener::use_listener;

const FIRST_WAIT_S: u32 = 2;
const LONGEST_WAIT_S: u32 = 60;

/// Shared through context.
#[derive(Clone, Copy)]
pub struct Outbox {
    pub kept: RwSignal<Option<Kept>>,
    /// Why the result is still unsent, after a try has failed.
    pub failure: RwSignal<Option<Failure>>,
    /// Milliseconds until the next try.
    wait: RwSignal<Option<u32>>,
    tries: StoredValue<u32>,
    /// The attempt whose moves are on their way.
    sending: StoredValue<Option<String>>,
}

pub fn provide_outbox() {
    let outbox = Outbox {
        kept: RwSignal::new(Kept::load()),
        failure: RwSignal::new(None),
        wait: RwSignal::new(None),
        tries: StoredValue::new(0),
        sending: StoredValue::new(None),
    };
    provide_context(outbox);
    let unsent = Memo::new(move |_| outbox.kept.read().as_ref().is_some_and(Kept::is_unsent));
    Effect::new(move |_| unsent.get().then(|| outbox.send()));
    use_clock(Memo::new(move |_| outbox.wait.get()), move || outbox.send());
    use_listener(&window(), "online", move |_| outbox.send());
}

impl Outbox {
    /// Sends the kept game. For one that is placed already, this brings its rank up to date.
    pub fn send(self) {
        let Some(Kept { attempt, stage }) = self.kept.get_untracked() else { return };
        let (Stage::Unsent { moves } | Stage::Placed { moves, .. }) = stage.clone() else { return };
        if self.sending.write_value().replace(attempt.attempt.clone()).as_ref()
            == Some(&attempt.attempt)
        {
            return;
        }
        self.wait.set(None);
        spawn_local(async move {
            let answer = submit(&attempt.attempt, moves.clone()).await;
            self.sending.set_value(None);
            // The player may have begun the next day's attempt meanwhile.
            if Kept::load().is_some_and(|stored| stored.attempt != attempt) {
                return self.kept.set(Kept::load());
            }
            let next = match answer {
                Ok(placing) => Stage::Placed { moves, placing },
                // The host has removed the entry, so an earlier rank no longer holds either.
                Err(Failure::Refused { status: status @ 403, reason }) => {
                    Stage::Refused { reason, status }
                }
                Err(_) if matches!(stage, Stage::Placed { .. }) => return,
                Err(Failure::Refused { status: status @ (404 | 409 | 410 | 413), reason }) => {
                    Stage::Refused { reason, status }
                }
                Err(failure) => return self.try_later(failure),
            };
            self.tries.set_value(0);
            self.failure.set(None);
            self.kept.set(Some(Kept::reach(attempt, next)));
        });
    }

    fn try_later(self, failure: Failure) {
        let tries = self.tries.get_value();
        self.tries.set_value(tries + 1);
        let asked = if let Failure::Later { seconds } = failure { seconds } else { None };
        let seconds = asked.unwrap_or(FIRST_WAIT_S << tries.min(5)).clamp(1, LONGEST_WAIT_S);
        self.wait.set(Some(seconds * 1000));
        self.failure.set(Some(failure));
    }
}
