//! One room: who is in it, who sits where, and what each is told. It has no socket and no clock.
//! It is handed each message and the time, so a test can play twenty seconds in none.

use super::clients::{self, Clients, MOST_WATCHERS, RoomEvent};
use super::table::Table;
use crate::rules::duel::Side;
use crate::rules::duel::room::api::{
    ClientMessage, CloseReason, GRACE_MS, Interruption, RoomState, SILENCE_MS, Seat, ServerMessage,
    View,
};

const BEAT_MS: i64 = 400;
/// A room closes this long after a player last came or pressed Start.
const IDLE_MS: i64 = 15 * 60_000;
/// How long a match is kept from others while both its players are away, as when their network fails.
const OUTAGE_MS: i64 = 2 * 60_000;
/// How long any other empty room is kept from others, so that its maker can enter it or reload.
const ENTRY_MS: i64 = 5000;

type Client = clients::Client<()>;

impl Client {
    fn is_present(&self, now: i64) -> bool {
        now - self.heard_at < SILENCE_MS
    }
}

pub struct Room {
    clients: Clients<()>,
    /// Each with the secret of its player, who may be away.
    seats: [Option<(String, Seat)>; 2],
    table: Table,
    beat_at: i64,
    closes_at: i64,
    /// When it last had a client.
    used_at: i64,
    /// Since when both players have been away, if they are.
    deserted_at: Option<i64>,
    /// What the clients were last shown, apart from the ticks.
    shown: Option<([Option<Seat>; 2], RoomState, Vec<u64>)>,
}

impl Room {
    pub fn new(seed: u32, now: i64) -> Self {
        let (table, closes_at) = (Table::new(seed), now + IDLE_MS);
        Self {
            clients: Clients::default(),
            seats: [None, None],
            table,
            beat_at: now,
            closes_at,
            used_at: now,
            deserted_at: None,
            shown: None,
        }
    }

    pub fn receive(&mut self, mail: RoomEvent, now: i64) {
        match mail {
            RoomEvent::Came(connection, hello, outbox) => {
                let client = Client::new(connection, hello, outbox, now);
                if let Some(client) = client.and_then(|client| self.clients.make_way_for(client)) {
                    self.admit(client);
                }
            }
            RoomEvent::Said(connection, say) => self.listen(connection, say, now),
            RoomEvent::Left(connection) => {
                self.clients.disconnect(|client| client.connection == connection)
            }
        }
    }

    /// Does what is due, and returns when to call again, at the latest; `None` once the room has closed.
    pub fn run(&mut self, now: i64) -> Option<i64> {
        if now >= self.closes_at {
            self.clients.close(|_| true, CloseReason::Idle);
            return None;
        }
        self.clients.drop_silent(now);
        if !self.clients.is_empty() {
            self.used_at = now;
        }
        self.mind_absence(now);
        Side::BOTH.into_iter().for_each(|side| self.offer_seat(side, now));
        self.start_or_hold(now);
        while self.table.due().is_some_and(|due| due <= now) {
            let [one, two] = self.table.tick();
            self.clients.tell(|_| Some(ServerMessage::Tick(one, two)));
        }
        if now >= self.beat_at {
            self.beat_at = now + BEAT_MS;
            self.clients.beat();
        }
        self.show();
        Some(self.table.due().unwrap_or(i64::MAX).min(self.beat_at))
    }

    /// For how long it has been empty, once that is long enough to give way to a new room.
    pub fn spare_for(&self, now: i64) -> Option<i64> {
        let kept = if self.table.is_under_way() { OUTAGE_MS } else { ENTRY_MS };
        Some(now - self.used_at).filter(|&empty_for| empty_for >= kept)
    }

    fn admit(&mut self, client: Client) {
        let has_seat = side_of(&self.seats, &client).is_some();
        // The old connection may have lost turns, so both players begin again from a count.
        if has_seat {
            self.table.hold();
        }
        if !has_seat && self.watchers() >= MOST_WATCHERS {
            client.refuse(CloseReason::Full);
        } else {
            self.clients.add(client);
        }
    }

    fn listen(&mut self, connection: u64, say: ClientMessage, now: i64) {
        let Some(client) = self.clients.hear(connection, &say, now) else { return };
        match (say, side_of(&self.seats, client)) {
            (ClientMessage::Ready(is_ready), Some(side))
                if self.table.state == RoomState::Waiting =>
            {
                self.seats[side].iter_mut().for_each(|(_, seat)| seat.is_ready = is_ready);
                self.closes_at = now + IDLE_MS;
            }
            (ClientMessage::Turn(state, turn), Some(side))
                if self.table.turn(side, state, turn) =>
            {
                self.clients.tell(|other| {
                    (other.connection != connection).then_some(ServerMessage::Turn(side, turn))
                });
            }
            _ => {}
        }
    }

    /// Keeps the seat of a player who is away, and frees it once someone has waited long enough.
    fn mind_absence(&mut self, now: i64) {
        let present: Vec<_> = self.clients.iter().filter(|client| client.is_present(now)).collect();
        let find = |player: &String| present.iter().find(|client| client.player == *player);
        let players_away = self.seats.iter().flatten().filter(|(player, _)| find(player).is_none());
        let is_deserted = players_away.count() == 2;
        // The wait begins again when the second player goes, and when the first comes back.
        if is_deserted != self.deserted_at.is_some() {
            self.deserted_at = is_deserted.then_some(now);
            self.seats.iter_mut().flatten().for_each(|(_, seat)| seat.kept_until = None);
        }
        let until = now + if is_deserted { OUTAGE_MS } else { GRACE_MS };
        let mut lost = None;
        for side in Side::BOTH {
            let Some((player, seat)) = &mut self.seats[side] else { continue };
            match find(player) {
                Some(client) => (seat.kept_until, seat.name) = (None, client.name.clone()),
                // Nobody is waiting, as while the room's maker is off sending its link.
                None if present.is_empty() => {
                    (seat.kept_until, seat.is_ready) = (Some(until), false)
                }
                None if now < *seat.kept_until.get_or_insert(until) => {}
                None => {
                    lost = Some(Interruption::Forfeit { side, name: seat.name.clone() });
                    self.seats[side] = None;
                }
            }
        }
        if let Some(forfeit) = lost {
            self.table.abandon(if is_deserted { Interruption::CalledOff } else { forfeit });
            self.unready();
        } else if self.deserted_at.is_some_and(|since| now - since >= GRACE_MS) {
            self.table.suspend();
            self.unready();
        }
    }

    /// Gives a free seat to the watcher who came first.
    fn offer_seat(&mut self, side: Side, now: i64) {
        let is_watching =
            |client: &&Client| client.is_present(now) && side_of(&self.seats, client).is_none();
        if self.seats[side].is_none()
            && let Some(client) = self.clients.iter().find(is_watching)
        {
            let seat = Seat { name: client.name.clone(), is_ready: false, kept_until: None };
            self.seats[side] = Some((client.player.clone(), seat));
            self.closes_at = now + IDLE_MS;
        }
    }

    fn start_or_hold(&mut self, now: i64) {
        let both = |is: fn(&Seat) -> bool| {
            self.seats.iter().flatten().filter(|(_, seat)| is(seat)).count() == 2
        };
        let (are_here, are_ready) =
            (both(|seat| seat.kept_until.is_none()), both(|seat| seat.is_ready));
        match self.table.state {
            RoomState::Playing { .. } if !are_here => self.table.hold(),
            RoomState::Held if are_here => self.table.start(now),
            RoomState::Waiting if are_here && are_ready => {
                self.unready();
                self.table.start(now);
            }
            _ => {}
        }
    }

    fn unready(&mut self) {
        self.seats.iter_mut().flatten().for_each(|(_, seat)| seat.is_ready = false);
    }

    /// Sends everyone the whole room, if it has changed.
    fn show(&mut self) {
        let seats = self.seats.each_ref().map(|taken| taken.as_ref().map(|(_, seat)| seat.clone()));
        let connections = self.clients.iter().map(|client| client.connection).collect();
        let latest = Some((seats.clone(), self.table.state, connections));
        if latest == self.shown {
            return;
        }
        self.shown = latest;
        let Table { tally, state, ref round, ref interruption, .. } = self.table;
        let (replay, interruption) = (round.replay().to_code(), interruption.clone());
        let view = View {
            you: None,
            seats,
            watchers: self.watchers(),
            tally,
            replay,
            state,
            interruption,
        };
        let seats = self.seats.clone();
        self.clients.tell(|client| {
            Some(ServerMessage::View(View { you: side_of(&seats, client), ..view.clone() }))
        });
    }

    fn watchers(&self) -> usize {
        self.clients.iter().filter(|client| side_of(&self.seats, client).is_none()).count()
    }
}

fn side_of(seats: &[Option<(String, Seat)>; 2], client: &Client) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|&side| seats[side].as_ref().is_some_and(|(player, _)| *player == client.player))
}
