//! The match in a room: its rounds, and the clock that plays them.

use crate::rules::duel::room::Plan;
use crate::rules::duel::room::api::{Interruption, RoomState, Turn};
use crate::rules::duel::{COUNT_FROM, COUNT_MS, Duel, Setup, Side, Tally};
use crate::rules::engine::{Game, Random, Recording, Status};
use crate::rules::snake::Direction;

/// The count, and time for the news of it to travel.
const COUNTDOWN_MS: i64 = (COUNT_FROM * COUNT_MS) as i64 + 200;

pub struct Table {
    /// The rounds before this one.
    pub tally: Tally,
    pub round: Recording<Duel>,
    pub state: RoomState,
    pub interruption: Option<Interruption>,
    plans: [Plan; 2],
    seeds: Random,
}

impl Table {
    pub fn new(seed: u32) -> Self {
        Self {
            tally: Tally::default(),
            round: Recording::new(Setup::new(seed)),
            state: RoomState::Waiting,
            interruption: None,
            plans: Default::default(),
            seeds: Random::new(seed),
        }
    }

    /// Counts the players in, for the round that was held or for the next.
    pub fn start(&mut self, now: i64) {
        self.interruption = None;
        if self.round.game().status() != Status::Running {
            self.tally = self.tally.after(self.round.game()).carried_over();
            self.round = Recording::new(Setup::new(self.seeds.below(u32::MAX)));
        }
        self.plans = Default::default();
        self.state = RoomState::Playing { from: self.round.game().ticks(), at: now + COUNTDOWN_MS };
    }

    /// A seat is lost, and the score goes with it, so that its next player inherits nothing.
    pub fn abandon(&mut self, why: Interruption) {
        let interruption = self.is_under_way().then_some(why);
        *self = Self { interruption, ..Self::new(self.seeds.below(u32::MAX)) };
    }

    /// Both players have been away for so long that a count would take them by surprise.
    pub fn suspend(&mut self) {
        if self.is_under_way() {
            (self.state, self.interruption) = (RoomState::Waiting, Some(Interruption::Outage));
        }
    }

    /// Whether a match has begun, and is not yet decided.
    pub fn is_under_way(&self) -> bool {
        let tally = self.tally.after(self.round.game());
        let has_begun = self.state != RoomState::Waiting
            || self.interruption == Some(Interruption::Outage)
            || tally.rounds > 0
            || self.round.game().ticks() > 0;
        has_begun && tally.winner().is_none()
    }

    pub fn hold(&mut self) {
        if self.due().is_some() {
            self.state = RoomState::Held;
        }
    }

    /// Returns whether the turn will be made.
    pub fn turn(&mut self, side: Side, made_in: RoomState, turn: Turn) -> bool {
        made_in == self.state && self.due().is_some() && self.plans[side].add(turn)
    }

    /// When the next tick is to be played.
    pub fn due(&self) -> Option<i64> {
        let (RoomState::Playing { from, at }, duel) = (self.state, self.round.game()) else {
            return None;
        };
        Some(at + i64::from((duel.ticks() - from) * duel.tick_ms()?))
    }

    // excerpt: tick
    /// Plays a tick, and returns its two moves: all that a page needs to play it too.
    pub fn tick(&mut self) -> [Direction; 2] {
        let duel = self.round.game();
        let moves = Side::BOTH
            .map(|side| self.plans[side].take(duel.ticks() + 1).unwrap_or(duel.way(side)));
        self.round.step(moves);
        if self.round.game().status() != Status::Running {
            self.state = RoomState::Waiting;
        }
        moves
    }
}
