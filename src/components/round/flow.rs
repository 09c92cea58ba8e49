//! Where a round stands, and the ways from one phase to the next.

use leptos::prelude::*;

use crate::rules::engine::{Game, Status};

/// How long a game waits after a click or a resume, so that the player can get ready.
const BEAT_MS: u32 = 700;
/// How long it waits before a crash, for a player who has not yet found out how to steer.
const HOLD_MS: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// Running, but waiting a moment before the first tick.
    Beat,
    Running,
    /// Running, but held back for a moment from a crash.
    Held,
    Paused,
    Over,
    Won,
}

impl Phase {
    /// The value of `data-state`.
    pub fn name(self) -> &'static str {
        ["ready", "running", "running", "running", "paused", "over", "won"][self as usize]
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Beat | Self::Running | Self::Held)
    }

    pub fn is_ended(self) -> bool {
        matches!(self, Self::Over | Self::Won)
    }

    /// The phase of a game that nobody is playing.
    pub fn at_rest(game: &impl Game) -> Self {
        match game.status() {
            Status::Running if game.ticks() == 0 => Self::Ready,
            Status::Running => Self::Paused,
            Status::Over => Self::Over,
            Status::Won => Self::Won,
        }
    }
}

/// Starting, pausing and starting again, whatever the game.
#[derive(Clone, Copy)]
pub struct Flow {
    pub phase: RwSignal<Phase>,
    pub score: Memo<u32>,
    pub tick_ms: Memo<Option<u32>>,
    /// For a moment after the end, when a press was still meant for the game and must not wipe its result.
    pub just_ended: RwSignal<bool>,
    /// Sets up the next round; `None` where there is only one.
    pub again: Option<Callback<()>>,
}

impl Flow {
    /// Starts, resumes or starts again.
    pub fn start(self) {
        if self.just_ended.get_untracked() {
            return;
        }
        if let Some(again) = self.again.filter(|_| self.phase.get_untracked().is_ended()) {
            again.run(());
        }
        if matches!(self.phase.get_untracked(), Phase::Ready | Phase::Paused) {
            let timed = self.tick_ms.get_untracked().is_some();
            self.phase.set(if timed { Phase::Beat } else { Phase::Running });
        }
    }

    pub fn pause(self) {
        if self.phase.get_untracked().is_running() {
            self.phase.set(Phase::Paused);
        }
    }

    /// Ends a paused game where it stands.
    pub fn give_up(self) {
        self.just_ended.set(true);
        self.phase.set(Phase::Over);
    }

    pub fn toggle(self) {
        if self.phase.get_untracked().is_running() { self.pause() } else { self.start() }
    }

    /// Milliseconds until the next tick, if one is coming.
    pub fn period(self) -> Option<u32> {
        match self.phase.get() {
            Phase::Beat => Some(BEAT_MS),
            Phase::Held => Some(HOLD_MS),
            Phase::Running => self.tick_ms.get(),
            _ => None,
        }
    }
}
