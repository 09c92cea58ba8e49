//! Playing Snake: a key or a swipe joins the turn queue, and each tick takes one turn.

use leptos::prelude::*;

use crate::browser::clock::use_clock;
use crate::components::round::{Phase, Round};
use crate::rules::engine::Game;
use crate::rules::snake::{Direction, Event, GameBox, Turns};

/// A round of Snake, with its turn queue and its clock.
#[derive(Clone, Copy)]
pub struct Play {
    pub round: Round<GameBox>,
    pub turns: RwSignal<Turns>,
    /// Whether the player has shown, in this round, that they can steer.
    has_steered: RwSignal<bool>,
}

/// Puts a round on the clock.
pub fn use_play(round: Round<GameBox>) -> Play {
    let heading = round.live.peek().snake().head().entered;
    let has_steered = RwSignal::new(round.live.replay().moves().any(|chosen| chosen != heading));
    let play = Play { round, turns: RwSignal::default(), has_steered };
    // Only a head with no body has to wait for a turn.
    let has_move = move || {
        let game = round.live.at_milestones();
        game.snake().length() > 1 || play.turns.read().peek(game.snake()).is_some()
    };
    let period = Memo::new(move |_| round.flow.period().filter(|_| has_move()));
    use_clock(period, move || play.tick_kindly());
    // Turns that were too late for one round must not steer the next.
    Effect::new(move || {
        if round.flow.phase.get().is_ended() {
            play.turns.set(Turns::default());
            has_steered.set(false);
        }
    });
    play
}

impl Play {
    /// The player asks for a direction. That starts or resumes a game, but never restarts one.
    /// Returns whether the snake will turn, or has.
    pub fn steer(self, direction: Direction) -> bool {
        let (flow, live) = (self.round.flow, self.round.live);
        let is_reverse = live.peek().snake().is_reverse(direction);
        match flow.phase.get_untracked() {
            Phase::Over | Phase::Won => return false,
            Phase::Held if is_reverse => return false,
            Phase::Running => {}
            Phase::Ready | Phase::Beat | Phase::Held | Phase::Paused => {
                flow.phase.set(Phase::Running)
            }
        }
        if !is_reverse {
            self.has_steered.set(true);
        }
        if flow.tick_ms.get_untracked().is_some() {
            return self.turns.write().offer(direction, live.peek().snake());
        }
        let is_turn = live.peek().snake().heading() != Some(direction);
        if !is_reverse {
            self.round.step(direction);
        }
        is_turn && !is_reverse
    }

    /// Plays the first tick now, in place of the wait before it.
    pub(super) fn skip_beat(self) {
        if self.round.flow.phase.get_untracked() == Phase::Beat {
            self.tick_kindly();
        }
    }

    /// Someone who has not steered yet gets a moment more before a crash. The rules never know.
    fn tick_kindly(self) {
        let phase = self.round.flow.phase;
        if phase.get_untracked() == Phase::Held || !self.is_drifting_into_harm() {
            self.tick();
        }
        // Turns that were meant for one end of the snake must not steer the other.
        if self.round.live.peek().twists().has_flipped() {
            self.turns.set(Turns::default());
        }
        if phase.get_untracked().is_running() && self.is_drifting_into_harm() {
            phase.set(Phase::Held);
        }
    }

    fn is_drifting_into_harm(self) -> bool {
        if self.has_steered.get_untracked() {
            return false;
        }
        let mut trial = self.round.live.peek().clone();
        trial.step(trial.snake().head().entered) == Event::Crashed
    }

    // excerpt: tick
    /// Plays the next turn, or goes straight on.
    pub fn tick(self) {
        if let Some(chosen) = self.pop_turn() {
            self.round.step(chosen);
        }
    }

    /// Going straight on leaves the queue empty, as it was, and need not wake its readers.
    fn pop_turn(self) -> Option<Direction> {
        let mut turns = self.turns.write();
        if turns.waiting().next().is_none() {
            turns.untrack();
        }
        turns.pop(self.round.live.peek().snake())
    }
}
