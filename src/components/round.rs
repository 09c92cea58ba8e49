//! A round of any game: its phase, and the recording that it plays.

use leptos::prelude::*;

use crate::engine::{Game, Recording, Status};

/// How long a game waits after a click or a resume, so that the player can get ready.
const BEAT_MS: u32 = 700;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Ready,
    /// Running, but waiting a moment before the first tick.
    Beat,
    Running,
    Paused,
    Over,
    Won,
}

impl Phase {
    /// The value of `data-state`.
    pub fn name(self) -> &'static str {
        ["ready", "running", "running", "paused", "over", "won"][self as usize]
    }

    pub fn is_running(self) -> bool {
        matches!(self, Self::Beat | Self::Running)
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
    /// Sets up the next round; `None` where there is only one.
    pub again: Option<Callback<()>>,
}

impl Flow {
    /// Starts, resumes or starts again.
    pub fn start(self) {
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

    pub fn toggle(self) {
        if self.phase.get_untracked().is_running() { self.pause() } else { self.start() }
    }

    /// Milliseconds until the next tick, if one is coming.
    pub fn period(self) -> Option<u32> {
        match self.phase.get() {
            Phase::Beat => Some(BEAT_MS),
            Phase::Running => self.tick_ms.get(),
            _ => None,
        }
    }
}

/// One game being played. It is a bundle of signals, so copies are cheap and stay in step.
pub struct Round<G: Game> {
    pub flow: Flow,
    pub recording: RwSignal<Recording<G>>,
    /// What the last tick changed.
    pub event: RwSignal<Option<G::Event>>,
}

impl<G: Game> Clone for Round<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Round<G> {}

impl<G: Game> Round<G> {
    /// A single round, which may already be under way.
    pub fn new(first: Recording<G>) -> Self {
        let phase = RwSignal::new(Phase::at_rest(first.game()));
        let recording = RwSignal::new(first);
        let score = Memo::new(move |_| recording.read().game().score());
        let tick_ms = Memo::new(move |_| recording.read().game().tick_ms());
        let flow = Flow { phase, score, tick_ms, again: None };
        Self { flow, recording, event: RwSignal::new(None) }
    }

    /// Round after round, each from the setup that `deal` returns.
    pub fn dealt(deal: impl Fn() -> G::Setup + Send + Sync + 'static) -> Self {
        let deal = move || Recording::new(deal());
        Self::new(deal()).then(deal)
    }

    /// Lets the player start again, with what `deal` returns.
    pub fn then(mut self, deal: impl Fn() -> Recording<G> + Send + Sync + 'static) -> Self {
        self.flow.again = Some(Callback::new(move |()| self.load(deal())));
        self
    }

    /// Swaps the game for another, at rest.
    pub fn load(self, recording: Recording<G>) {
        self.flow.phase.set(Phase::at_rest(recording.game()));
        self.recording.set(recording);
        self.event.set(None);
    }

    /// Plays one tick.
    pub fn step(self, chosen: G::Move) {
        self.repeat(chosen, 1);
    }

    /// Plays several ticks alike, and tells the page once.
    pub fn repeat(self, chosen: G::Move, ticks: u32) {
        let mut recording = self.recording.write();
        let event = (0..ticks).map_while(|_| recording.step(chosen)).last();
        let at_rest = Phase::at_rest(recording.game());
        drop(recording);
        self.event.set(event);
        match self.flow.phase.get_untracked() {
            Phase::Running if !at_rest.is_ended() => {}
            Phase::Beat if !at_rest.is_ended() => self.flow.phase.set(Phase::Running),
            _ => self.flow.phase.set(at_rest),
        }
    }

    /// The game as it stands.
    pub fn game(self) -> Memo<G> {
        Memo::new(move |_| self.recording.read().game().clone())
    }
}
