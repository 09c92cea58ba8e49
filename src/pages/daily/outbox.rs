//! The app's one outbox. It sends a finished game, from any page and whoever is playing now, until
//! the server has answered for it.

use std::collections::BTreeSet;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::client::{Failure, submit};
use super::profile::Profile;
use super::record::{Progress, SavedAttempt};
use super::withheld::release_replays;
use crate::browser::clock::use_clock;
use crate::browser::listener::use_listener;
use crate::browser::person::Person;

const FIRST_WAIT_S: u32 = 2;
const LONGEST_WAIT_S: u32 = 60;

/// Shared through context.
#[derive(Clone, Copy)]
pub struct Outbox {
    /// Whoever is playing. `saved` and `failure` are theirs.
    pub profile: RwSignal<Profile>,
    pub saved: RwSignal<Option<SavedAttempt>>,
    /// Why the result is still unsent, or that the server no longer knows it.
    pub failure: RwSignal<Option<Failure>>,
    /// Milliseconds until the next try.
    wait: RwSignal<Option<u32>>,
    tries: StoredValue<u32>,
    /// The attempts whose moves are on their way.
    sending: StoredValue<BTreeSet<String>>,
}

/// The app itself, to which the outbox belongs so that it outlasts every page.
#[derive(Clone)]
pub struct AppOwner(pub Owner);

/// The outbox is made when it is first needed, since its code is in a lazy part.
pub fn use_outbox() -> Outbox {
    use_context().unwrap_or_else(|| expect_context::<AppOwner>().0.with(provide_outbox))
}

fn provide_outbox() -> Outbox {
    let profile = Profile(Person::current());
    let outbox = Outbox {
        profile: RwSignal::new(profile),
        saved: RwSignal::new(profile.attempt()),
        failure: RwSignal::new(None),
        wait: RwSignal::new(None),
        tries: StoredValue::new(0),
        sending: StoredValue::default(),
    };
    provide_context(outbox);
    let unsent =
        Memo::new(move |_| outbox.saved.read().as_ref().is_some_and(SavedAttempt::is_unsent));
    Effect::watch(move || unsent.get(), move |_, _, _| outbox.send_unsent(), true);
    use_clock(Memo::new(move |_| outbox.wait.get()), move || outbox.send_unsent());
    use_listener(&window(), "online", move |_| outbox.send_unsent());
    // Only other tabs cause this event.
    use_listener(&window(), "storage", move |_| outbox.follow());
    spawn_local(async { _ = release_replays().await });
    outbox
}

/// Whoever was playing when the calling component was made.
pub fn use_profile() -> Profile {
    expect_context::<Outbox>().profile.get_untracked()
}

impl Outbox {
    pub fn switch_to(self, profile: Profile) {
        profile.0.make_current();
        self.follow();
    }

    /// Takes up whoever is playing according to storage.
    pub fn follow(self) {
        let profile = Profile(Person::current());
        if profile != self.profile.get_untracked() {
            self.profile.set(profile);
            self.saved.set(profile.attempt());
            self.failure.set(None);
        }
    }

    /// Gives up the result that waits. Only the player decides that.
    pub fn discard(self) {
        self.profile.get_untracked().forget_attempt();
        self.saved.set(None);
        self.failure.set(None);
    }

    fn send_unsent(self) {
        self.wait.set(None);
        for person in Person::all() {
            if Profile(person).attempt().is_some_and(|saved| saved.is_unsent()) {
                self.send(Profile(person));
            }
        }
    }

    /// Sends the kept game. For one that is placed already, this brings its rank up to date.
    pub fn send(self, profile: Profile) {
        let Some(SavedAttempt { attempt, progress }) = profile.attempt() else { return };
        let (Progress::Unsent { moves } | Progress::Placed { moves, .. }) = progress.clone() else {
            return;
        };
        if !self.sending.write_value().insert(attempt.attempt.clone()) {
            return;
        }
        spawn_local(async move {
            let answer = submit(&attempt.attempt, moves.clone()).await;
            self.sending.write_value().remove(&attempt.attempt);
            let next = match answer {
                Ok(placing) => Progress::Placed { moves, placing },
                // The host has removed the entry, so an earlier rank no longer holds either.
                Err(Failure::Refused { status: status @ 403, reason }) => {
                    Progress::Refused { reason, status }
                }
                Err(failure)
                    if matches!(progress, Progress::Placed { .. }) && !failure.is_not_found() =>
                {
                    return;
                }
                Err(Failure::Refused { status: status @ (409 | 410 | 413), reason }) => {
                    Progress::Refused { reason, status }
                }
                // After a 404 too, since the server may only have been started on the wrong database.
                Err(failure) => return self.try_later(profile, failure),
            };
            // The player may have begun the next day's attempt meanwhile.
            if profile.attempt().is_some_and(|stored| stored.attempt == attempt) {
                profile.reach(attempt, next);
            }
            self.tries.set_value(0);
            if profile == self.profile.get_untracked() {
                self.failure.set(None);
                self.saved.set(profile.attempt());
            }
        });
    }

    fn try_later(self, profile: Profile, failure: Failure) {
        let tries = self.tries.get_value();
        self.tries.set_value(tries + 1);
        let asked = if let Failure::Later { seconds } = failure { seconds } else { None };
        let seconds = asked.unwrap_or(FIRST_WAIT_S << tries.min(5)).clamp(1, LONGEST_WAIT_S);
        self.wait.set(Some(seconds * 1000));
        let is_new = self.failure.read_untracked().as_ref() != Some(&failure);
        if is_new && profile == self.profile.get_untracked() {
            self.failure.set(Some(failure));
        }
    }
}
