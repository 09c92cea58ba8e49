//! What a page shows of an online round: the ticks that the server has played, and a guess at the next few.

use super::Plan;
use super::api::{ClientMessage, RoomState, ServerMessage, Turn};
use super::lead::Lead;
use crate::rules::duel::{Duel, Setup, Side};
use crate::rules::engine::{CodeError, Game, Recording, Replay, Status};
use crate::rules::snake::{Direction, Turns};

/// On a line that needs more guessed ticks than this, turns come late.
const MOST_AHEAD: u32 = 5;

/// Every `now` is in milliseconds on the page's clock.
pub struct Forecast {
    /// As the server has played it.
    settled: Recording<Duel>,
    plans: [Plan; 2],
    state: RoomState,
    /// The side that is steered from this page.
    own: Option<Side>,
    lead: Lead,
    /// The tick that the page has got to.
    reached: u32,
}

impl Default for Forecast {
    fn default() -> Self {
        Self {
            settled: Recording::new(Setup::new(0)),
            plans: Default::default(),
            state: RoomState::Waiting,
            own: None,
            lead: Lead::default(),
            reached: 0,
        }
    }
}

impl Forecast {
    pub fn hear(&mut self, news: &ServerMessage) -> Result<(), CodeError> {
        match *news {
            ServerMessage::View(ref view) => {
                self.settled = Replay::from_code(&view.replay)?.play()?;
                self.own = view.you;
                if view.state != self.state {
                    (self.state, self.plans, self.reached) = (view.state, Default::default(), 0);
                }
            }
            ServerMessage::Turn(side, turn) => drop(self.plans[side].add(turn)),
            ServerMessage::Tick(one, two) => {
                self.settled.step([one, two]);
                for side in Side::BOTH {
                    self.plans[side].confirm(self.settled.game().ticks(), [one, two][side]);
                }
            }
            ServerMessage::Beat { offset } => self.lead.note(offset),
            ServerMessage::Race(_) | ServerMessage::Closed(_) => {}
        }
        Ok(())
    }

    /// Goes on to the tick whose time has come, and returns how long it is until the next.
    pub fn advance(&mut self, now: i64) -> Option<i64> {
        let RoomState::Playing { from, at } = self.state else { return None };
        let (period, since) =
            (i64::from(self.settled.game().tick_ms()?), self.lead.arrival(now) - at);
        let due = if since < 0 { from } else { from + 1 + (since / period) as u32 };
        self.reached = self.reached.max(due.min(self.settled.game().ticks() + MOST_AHEAD));
        Some(if since < 0 { -since } else { period - since % period })
    }

    /// The round to draw.
    pub fn shown(&self) -> Recording<Duel> {
        self.guess().0
    }

    // excerpt: guess
    /// Plays on from the server's last tick, with the turns that are known so far.
    /// Returns the round, and the turns that are still to come.
    fn guess(&self) -> (Recording<Duel>, [Plan; 2]) {
        let (mut round, mut plans) = (self.settled.clone(), self.plans.clone());
        for tick in round.game().ticks() + 1..=self.reached {
            let (mut next, mut rest) = (round.clone(), plans.clone());
            let unasked = |side| self.likely_way(round.game(), side);
            next.step(Side::BOTH.map(|side| rest[side].take(tick).unwrap_or(unasked(side))));
            // Only the server ends a round, so no screen shows a result that is taken back.
            if next.game().status() != Status::Running {
                break;
            }
            (round, plans) = (next, rest);
        }
        (round, plans)
    }

    /// The turn that this side will make next, if it has asked for one.
    pub fn next_turn(&self, side: Side) -> Option<Direction> {
        Some(self.guess().1[side].turns().next()?.way)
    }

    /// Straight on; but another player who is about to crash has probably turned.
    fn likely_way(&self, duel: &Duel, side: Side) -> Direction {
        let straight = duel.way(side);
        if self.own == Some(side) || duel.open_ways(side).any(|way| way == straight) {
            return straight;
        }
        duel.open_ways(side).next().unwrap_or(straight)
    }

    /// The player asks for a direction. Returns what to send, unless a turn queue would refuse it.
    pub fn steer(&mut self, way: Direction) -> Option<ClientMessage> {
        let (Some(side), RoomState::Playing { from, .. }) = (self.own, self.state) else {
            return None;
        };
        let ((round, plans), mut queue) = (self.guess(), Turns::default());
        let (snake, mut tick) = (round.game().snake(side), round.game().ticks() + 1);
        let is_taken = if round.game().ticks() == from {
            // During the count, players try their keys out. Only the last of those counts.
            !snake.is_reverse(way)
        } else {
            for waiting in plans[side].turns() {
                queue.push(waiting.way, snake);
                tick = tick.max(waiting.tick) + 1;
            }
            queue.offer(way, snake)
        };
        let turn = Turn { tick, way };
        (is_taken && self.plans[side].add(turn)).then_some(ClientMessage::Turn(self.state, turn))
    }

    /// The way that a snake will face after the turns that a new one would follow.
    pub fn facing(&self, side: Side) -> Direction {
        let (round, plans) = self.guess();
        let is_counting =
            matches!(self.state, RoomState::Playing { from, .. } if from == round.game().ticks());
        let last = plans[side].turns().last().filter(|_| !is_counting);
        last.map_or(round.game().snake(side).head().entered, |turn| turn.way)
    }

    /// The server's time, to within a trip there.
    pub fn server_time(&self, now: i64) -> i64 {
        self.lead.arrival(now)
    }
}
