//! A match on one device: a turn queue for each side, the computer if it plays, and the clock.

use leptos::prelude::*;

use crate::browser::clock::use_clock;
use crate::components::round::{Phase, Round};
use crate::rules::duel::{COUNT_FROM, COUNT_MS, Duel, Rival, Side, Strength, Tally};
use crate::rules::snake::{Direction, Turns};

#[derive(Clone, Copy)]
pub struct LocalMatch {
    pub round: Round<Duel>,
    /// The rounds before this one.
    pub before: RwSignal<Tally>,
    pub count: RwSignal<u32>,
    /// The computer plays side two.
    pub strength: Option<Strength>,
    next_round: Option<Callback<()>>,
    computer: StoredValue<Option<Rival>>,
    turns: RwSignal<[Turns; 2]>,
    /// In turn-based play: each side's move, until both have one.
    chosen: RwSignal<[Option<Direction>; 2]>,
}

/// Puts a round on the clock, and moves `before` on whenever the round's own `again` deals the next.
pub fn use_local_match(
    round: Round<Duel>,
    before: RwSignal<Tally>,
    strength: Option<Strength>,
) -> LocalMatch {
    let (count, computer) = (RwSignal::new(COUNT_FROM), StoredValue::new(None));
    let mut local = LocalMatch {
        round,
        before,
        count,
        strength,
        next_round: round.flow.again,
        computer,
        turns: RwSignal::default(),
        chosen: RwSignal::default(),
    };
    local.round.flow.again = Some(Callback::new(move |()| {
        let tally = before.get_untracked().after(&round.live.peek());
        local.deal(tally.carried_over());
    }));
    let phase = round.flow.phase;
    let period = Memo::new(move |_| match phase.get() {
        Phase::Beat => Some(COUNT_MS),
        _ => round.flow.period(),
    });
    use_clock(period, move || match count.get_untracked() {
        number @ 2.. if phase.get_untracked() == Phase::Beat => count.set(number - 1),
        _ => local.tick(),
    });
    Effect::new(move || {
        if phase.get() != Phase::Beat {
            count.set(COUNT_FROM);
        }
    });
    local
}

impl LocalMatch {
    /// A player asks for a direction. That starts or resumes a round, but never begins the next.
    /// Returns whether the snake will turn.
    pub fn steer(self, side: Side, way: Direction) -> bool {
        let (flow, live) = (self.round.flow, self.round.live);
        if flow.phase.get_untracked().is_ended() {
            return false;
        }
        flow.start();
        if flow.tick_ms.get_untracked().is_some() {
            let mut turns = self.turns.write();
            // During the count, players try their keys out. Only the last of those counts.
            if flow.phase.get_untracked() == Phase::Beat {
                turns[side] = Turns::default();
            }
            return turns[side].offer(way, live.peek().snake(side));
        }
        if live.peek().snake(side).is_reverse(way) {
            return false;
        }
        self.chosen.write()[side] = Some(way);
        if self.strength.is_some() || self.chosen.read_untracked().iter().all(Option::is_some) {
            self.tick();
        }
        true
    }

    /// During the count a new turn replaces the one that waits, so that one is left out.
    pub fn facing(self, side: Side) -> Direction {
        let duel = self.round.live.peek();
        match self.round.flow.phase.get_untracked() {
            Phase::Running => self.turns.read_untracked()[side].facing(duel.snake(side)),
            _ => duel.snake(side).head().entered,
        }
    }

    pub fn next_turns(self) -> [Option<Direction>; 2] {
        Side::BOTH.map(|side| self.chosen.get()[side].or(self.turns.read()[side].waiting().next()))
    }

    fn tick(self) {
        let moves = {
            let (duel, seed) = (self.round.live.peek(), self.round.live.replay().setup().seed);
            let (mut turns, chosen) =
                (self.turns.write(), std::mem::take(&mut *self.chosen.write()));
            let mut moves = Side::BOTH.map(|side| {
                chosen[side].or(turns[side].pop(duel.snake(side))).unwrap_or(duel.way(side))
            });
            if let Some(strength) = self.strength {
                let mut computer = self.computer.write_value();
                moves[Side::Two] = computer
                    .get_or_insert_with(|| Rival::new(strength, Side::Two, seed))
                    .steer(&duel);
            }
            moves
        };
        self.round.step(moves);
    }

    /// Gives the match up, for a new one.
    pub fn start_over(self) {
        self.deal(Tally::default());
    }

    fn deal(self, before: Tally) {
        self.before.set(before);
        self.next_round.inspect(|next_round| next_round.run(()));
        // Turns that were too late for one round must not steer the next.
        self.turns.set(Default::default());
        self.chosen.set([None; 2]);
        self.computer.set_value(None);
    }
}
