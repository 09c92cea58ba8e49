//! The match in a room: its rounds, and the clock that plays them.

use crate::duel::room::Plan;
use crate::duel::room::api::{Forfeit, Stage, Turn};
use crate::duel::{COUNT_FROM, COUNT_MS, Duel, Setup, Side, Tally};
use crate::engine::{Game, Random, Recording, Status};
use crate::snake::Direction;

/// The count, and time for the news of it to travel.
const COUNTDOWN_MS: i64 = (COUNT_FROM * COUNT_MS) as i64 + 200;

pub struct Table {
    /// The rounds before this one.
    pub tally: Tally,
    pub round: Recording<Duel>,
    pub stage: Stage,
    pub forfeit: Option<Forfeit>,
    plans: [Plan; 2],
    seeds: Random,
}

impl Table {
    pub fn new(seed: u32) -> Self {
        Self {
            tally: Tally::default(),
            round: Recording::new(Setup::new(seed)),
            stage: Stage::Waiting,
            forfeit: None,
            plans: Default::default(),
            seeds: Random::new(seed),
        }
    }

    /// Counts the players in, for the round that was held or for the next.
    pub fn start(&mut self, now: i64) {
        if self.forfeit.is_some() {
            self.clear();
        } else if self.round.game().status() != Status::Running {
            self.tally = self.tally.after(self.round.game()).carried_over();
            self.round = Recording::new(Setup::new(self.seeds.below(u32::MAX)));
        }
        self.plans = Default::default();
        self.stage = Stage::Playing { from: self.round.game().ticks(), at: now + COUNTDOWN_MS };
    }

    /// A player has gone for good. That loses a match which is under way, and clears any other.
    pub fn abandon(&mut self, forfeit: Forfeit) {
        let tally = self.tally.after(self.round.game());
        if self.has_begun() && tally.winner().is_none() && self.forfeit.is_none() {
            (self.stage, self.forfeit) = (Stage::Waiting, Some(forfeit));
        } else {
            self.clear();
        }
    }

    pub fn has_begun(&self) -> bool {
        self.stage != Stage::Waiting || self.tally.rounds > 0 || self.round.game().ticks() > 0
    }

    pub fn hold(&mut self) {
        if self.due().is_some() {
            self.stage = Stage::Held;
        }
    }

    fn clear(&mut self) {
        *self = Self::new(self.seeds.below(u32::MAX));
    }

    /// Returns whether the turn will be made.
    pub fn turn(&mut self, side: Side, made_in: Stage, turn: Turn) -> bool {
        made_in == self.stage && self.due().is_some() && self.plans[side].add(turn)
    }

    /// When the next tick is to be played.
    pub fn due(&self) -> Option<i64> {
        let (Stage::Playing { from, at }, duel) = (self.stage, self.round.game()) else {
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
            self.stage = Stage::Waiting;
        }
        moves
    }
}
