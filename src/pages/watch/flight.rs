//! A pilot at the controls of a round, and the clock that asks it for moves.

use leptos::prelude::*;

use crate::browser::clock::{now, use_clock};
use crate::components::round::stride::{FRAME_MS, Stride};
use crate::components::round::{Phase, Round};
use crate::rules::engine::{Game, MAX_TICKS};
use crate::rules::snake::{BuiltIn, Direction, GameBox, Hunger, Planner};

/// However many ticks are due, the page gets its turn after this long.
const LONGEST_BURST_MS: f64 = 10.0;
const SKIPPING: Stride = Stride { period: FRAME_MS, ticks: 2000 };

/// How fast the game is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Rate {
    Times(u32),
    ToTheEnd,
}

struct PilotState {
    pilot: Box<dyn Planner>,
    /// Chosen a tick ahead, so that there is always a plan to show.
    next: Direction,
    hunger: Hunger,
}

impl PilotState {
    fn new(pilot: BuiltIn, game: &GameBox) -> Self {
        let mut pilot = pilot.board(game);
        Self { next: pilot.steer(game), pilot, hunger: Hunger::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Flight {
    pub round: Round<GameBox>,
    state: RwSignal<PilotState>,
    /// Whether the show was ended because the pilot had stopped eating.
    pub is_stuck: RwSignal<bool>,
}

pub fn use_flight(mut round: Round<GameBox>, pilot: BuiltIn, rate: RwSignal<Rate>) -> Flight {
    let (live, deal) = (round.live, round.flow.again);
    let state = RwSignal::new(PilotState::new(pilot, &live.peek()));
    let is_stuck = RwSignal::new(false);
    round.flow.again = deal.map(|deal| {
        Callback::new(move |()| {
            deal.run(());
            state.set(PilotState::new(pilot, &live.peek()));
            is_stuck.set(false);
        })
    });
    let (flight, flow) = (Flight { round, state, is_stuck }, round.flow);

    let stride = Memo::new(move |_| match rate.get() {
        Rate::Times(times) => Stride::new(flow.tick_ms.get(), times.into()),
        Rate::ToTheEnd => SKIPPING,
    });
    let period = Memo::new(move |_| match flow.phase.get() {
        Phase::Running => Some(stride.get().period),
        _ => flow.period(),
    });
    use_clock(period, move || flight.fly(stride.get_untracked().ticks));
    Effect::new(move || match rate.get() {
        Rate::Times(times) => live.pace.set(100 * times),
        // The next game is there to be seen.
        Rate::ToTheEnd if flow.phase.get().is_ended() => rate.set(Rate::Times(1)),
        Rate::ToTheEnd => {}
    });
    flight
}

impl Flight {
    fn fly(self, ticks: u32) {
        let (Round { flow, live, .. }, began) = (self.round, now());
        let state = &mut *self.state.write();
        for _ in 0..ticks {
            self.round.step(state.next);
            let game = live.peek();
            if game.ending().is_some() {
                return;
            }
            if state.hunger.is_stuck(&game) || game.ticks() >= MAX_TICKS {
                self.is_stuck.set(true);
                return flow.give_up();
            }
            state.next = state.pilot.steer(&game);
            if now() - began > LONGEST_BURST_MS {
                return;
            }
        }
    }

    /// The moves that the pilot has in mind.
    pub fn plan(self) -> Vec<Direction> {
        let state = self.state.read();
        [vec![state.next], state.pilot.plan()].concat()
    }
}
