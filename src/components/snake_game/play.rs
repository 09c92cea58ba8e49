//! Playing Snake: a key or a swipe joins the turn queue, and each tick takes one turn.

use leptos::prelude::*;

use crate::browser::clock::use_clock;
use crate::components::round::{Phase, Round};
use crate::snake::{Direction, GameBox, Turns};

/// A round of Snake, with its turn queue and its clock.
#[derive(Clone, Copy)]
pub struct Play {
    pub round: Round<GameBox>,
    pub turns: RwSignal<Turns>,
}

/// Puts a round on the clock.
pub fn use_play(round: Round<GameBox>) -> Play {
    let play = Play { round, turns: RwSignal::default() };
    let has_move = move || play.turns.read().peek(&round.live.signals.snake.read().snake).is_some();
    let period = Memo::new(move |_| round.flow.period().filter(|_| has_move()));
    use_clock(period, move || play.tick());
    // Turns that were too late for one round must not steer the next.
    Effect::new(move || {
        if round.flow.phase.get().is_ended() {
            play.turns.set(Turns::default());
        }
    });
    play
}

impl Play {
    /// The player asks for a direction. That starts or resumes a game, but never restarts one.
    pub fn steer(self, direction: Direction) {
        let flow = self.round.flow;
        match flow.phase.get_untracked() {
            Phase::Over | Phase::Won => return,
            Phase::Running => {}
            Phase::Ready | Phase::Beat | Phase::Paused => flow.phase.set(Phase::Running),
        }
        let live = self.round.live;
        if flow.tick_ms.get_untracked().is_some() {
            self.turns.write().push(direction, live.peek().snake());
        } else if !live.peek().snake().is_reverse(direction) {
            self.round.step(direction);
        }
    }

    // excerpt: tick
    /// Plays the next turn, or goes straight on.
    pub fn tick(self) {
        let chosen = self.turns.write().pop(self.round.live.peek().snake());
        if let Some(chosen) = chosen {
            self.round.step(chosen);
        }
    }
}
