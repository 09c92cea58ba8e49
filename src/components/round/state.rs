//! A round of any game: its phase, and the game that it plays.

use leptos::prelude::*;

use super::{Drawn, Flow, Live, Phase};
use crate::rules::engine::Recording;

/// Where a game stands with the best score.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    Plain,
    /// It has beaten the best before it.
    Record,
    /// Moves were taken back, so it sets no best.
    Rewound,
}

/// One game being played. It holds only signals, so copies are cheap and stay in step.
pub struct Round<G: Drawn> {
    pub flow: Flow,
    pub live: Live<G>,
    pub standing: RwSignal<Standing>,
    /// Whether every move is the player's. A game that was taken over begins with a replay's.
    pub is_own: bool,
}

impl<G: Drawn> Clone for Round<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Drawn> Copy for Round<G> {}

impl<G: Drawn> Round<G> {
    /// A single round, which may already be under way.
    pub fn new(first: Recording<G>) -> Self {
        let phase = RwSignal::new(Phase::at_rest(first.game()));
        let live = Live::new(first);
        let score = Memo::new(move |_| live.at_milestones().score());
        let tick_ms = Memo::new(move |_| live.at_milestones().tick_ms());
        let flow = Flow { phase, score, tick_ms, just_ended: RwSignal::new(false), again: None };
        Self { flow, live, standing: RwSignal::default(), is_own: true }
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
        self.live.load(recording);
        self.standing.set(Standing::Plain);
        self.flow.just_ended.set(false);
    }

    /// Plays one tick.
    pub fn step(self, chosen: G::Move) {
        self.repeat(chosen, 1);
    }

    /// Plays several ticks alike.
    pub fn repeat(self, chosen: G::Move, ticks: u32) {
        // A game that was given up could go on by its rules.
        if self.flow.phase.get_untracked().is_ended() {
            return;
        }
        let event = (0..ticks).map_while(|_| self.live.step(chosen)).last();
        let at_rest = Phase::at_rest(&*self.live.peek());
        if event.is_some() && at_rest.is_ended() {
            self.flow.just_ended.set(true);
        }
        match self.flow.phase.get_untracked() {
            Phase::Running if !at_rest.is_ended() => {}
            Phase::Beat | Phase::Held if !at_rest.is_ended() => self.flow.phase.set(Phase::Running),
            _ => self.flow.phase.set(at_rest),
        }
    }
}
