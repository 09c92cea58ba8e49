//! The player's one name, which serves the ranked game and every group, and who gets to see it.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::client::{delete, rename};
use super::groups::Groups;
use super::outbox::{Outbox, use_profile};
use super::profile::Profile;
use super::record::SavedAttempt;
use crate::browser::focus::focus;
use crate::browser::listener::use_listener;
use crate::rules::daily::api::Enrolment;
use crate::rules::daily::clean_name;
use crate::text::{self, say};

#[derive(Clone, Copy)]
pub struct Name {
    profile: Profile,
    groups: Groups,
    pub attempt: RwSignal<Option<SavedAttempt>>,
    /// Empty until one has been given.
    pub known: RwSignal<String>,
    pub typed: RwSignal<String>,
    /// Whether the name is to be public, if the player has said.
    pub choice: RwSignal<Option<bool>>,
    pub is_asked: RwSignal<bool>,
    pub error: RwSignal<Option<String>>,
}

impl Name {
    pub fn load() -> Self {
        let profile = use_profile();
        let known = clean_name(&profile.name()).unwrap_or_default();
        let name = Self {
            profile,
            groups: expect_context(),
            attempt: expect_context::<Outbox>().saved,
            is_asked: RwSignal::new(known.is_empty()),
            typed: RwSignal::new(known.clone()),
            known: RwSignal::new(known),
            choice: RwSignal::new(profile.public()),
            error: RwSignal::new(None),
        };
        // The server cannot find the public name of someone who has left a group, unless they ask.
        if !name.is_asked.get_untracked() && untrack(|| name.public()) != profile.public() {
            spawn_local(async move { _ = name.settle().await });
        }
        // Only other tabs cause this event.
        use_listener(&window(), "storage", move |_| {
            if !name.is_asked.get_untracked() {
                name.show_stored(false);
            }
        });
        name
    }

    /// Unless they ask otherwise, a member has an alias in public, and so has anyone who gives
    /// their first name where groups are about. A name that is public already stays so until they join.
    pub fn public(self) -> Option<bool> {
        let groups = self.groups;
        let is_near_group = || groups.are_used_here() || !groups.invitations().is_empty();
        let is_private = groups.has_joined_any() || self.known.read().is_empty() && is_near_group();
        self.choice.get().or(is_private.then_some(false))
    }

    /// The player as the server is to know them, with what has been typed. A change is kept only
    /// once the server has it. `None` if that fails, and then the field says why.
    pub async fn settle(self) -> Option<Enrolment> {
        self.send(false).await
    }

    /// With `even_unchanged` the server is told in any case, so that Save mends any difference.
    async fn send(self, even_unchanged: bool) -> Option<Enrolment> {
        let profile = self.profile;
        if !self.is_asked.try_get_untracked()? {
            // Another tab may have changed them.
            self.typed.set(profile.name());
            self.choice.set(profile.public());
        }
        let Ok(name) = clean_name(&self.typed.get_untracked()) else {
            self.error.set(Some(say(text::BAD_NAME).into()));
            self.ask();
            return None;
        };
        let public = untrack(|| self.public());
        let differs = name != profile.name() || public != profile.public();
        let is_change = profile.is_used() && (differs || even_unchanged);
        let enrolment = Enrolment { player: profile.player()?, name, public };
        if is_change && let Err(failure) = rename(&enrolment).await {
            self.error.try_set(Some(failure.message()));
            return None;
        }
        profile.keep_name(&enrolment.name, public);
        self.show_stored(is_change);
        Some(enrolment)
    }

    /// Whether this person has anything that another could take over.
    pub fn is_taken(self) -> bool {
        self.known.with(|_| self.profile.is_used())
    }

    pub fn is_given(self) -> bool {
        !self.known.read().is_empty()
    }

    pub fn save(self) {
        spawn_local(async move {
            if self.send(true).await.is_some() {
                request_animation_frame(|| focus(".playing-as button"));
            }
        });
    }

    pub fn ask(self) {
        self.is_asked.set(true);
        request_animation_frame(|| focus("#daily-name"));
    }

    pub fn erase(self) {
        spawn_local(async move {
            match delete("name", self.profile.player().unwrap_or_default()).await {
                Ok(()) => {
                    self.profile.keep_name("", Some(false));
                    self.show_stored(true);
                    request_animation_frame(|| focus("#daily-name"));
                }
                Err(failure) => _ = self.error.try_set(Some(failure.message())),
            }
        });
    }

    fn show_stored(self, has_changed: bool) {
        if self.known.is_disposed() {
            return;
        }
        self.known.set(self.profile.name());
        self.typed.set(self.profile.name());
        self.choice.set(self.profile.public());
        self.is_asked.set(self.profile.name().is_empty());
        self.error.set(None);
        if has_changed {
            self.refresh_standings();
        }
    }

    /// The standings and the groups are asked for again whenever the attempt is touched.
    pub fn refresh_standings(self) {
        self.attempt.notify();
    }
}
