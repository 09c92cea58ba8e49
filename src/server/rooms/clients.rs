//! Those who are connected to a room, whether it is a duel's or a group's.

use std::ops::{Deref, DerefMut};

use tokio::sync::mpsc::Sender;

use crate::rules::duel::room::api::{ClientMessage, CloseReason, ServerMessage};

/// How many messages may wait for a visitor who reads slowly. One more, and the visitor is dropped.
pub const OUTBOX: usize = 128;
pub const MOST_WATCHERS: usize = 32;
/// A client who is silent for this long is dropped. By then a page has begun to connect again.
const DROP_MS: i64 = 5000;

/// What a connection hands to its room. The number tells one connection from another.
pub enum RoomEvent {
    /// Its first message, and the way to reach it.
    Came(u64, ClientMessage, Sender<ServerMessage>),
    Said(u64, ClientMessage),
    Left(u64),
}

/// Someone who is connected.
pub struct Client<T> {
    pub connection: u64,
    pub player: String,
    pub name: String,
    pub heard_at: i64,
    /// What else the room knows of them.
    pub state: T,
    came_at: i64,
    outbox: Sender<ServerMessage>,
    offset: i64,
}

impl<T: Default> Client<T> {
    /// `None` unless the message is a hello.
    pub fn new(
        connection: u64,
        first: ClientMessage,
        outbox: Sender<ServerMessage>,
        now: i64,
    ) -> Option<Self> {
        let ClientMessage::Hello { player, name, at, came_at, .. } = first else { return None };
        let (offset, state) = (now - i64::from(at), T::default());
        Some(Self { connection, player, name, heard_at: now, state, came_at, outbox, offset })
    }

    pub fn refuse(self, why: CloseReason) {
        let _ = self.outbox.try_send(ServerMessage::Closed(why));
    }
}

/// In the order in which they came.
#[derive(Default)]
pub struct Clients<T>(Vec<Client<T>>);

impl<T: Default> Clients<T> {
    /// Of one player's tabs the latest stays. Gives the client back unless it is an older one.
    pub fn make_way_for(&mut self, client: Client<T>) -> Option<Client<T>> {
        let is_same = |other: &Client<T>| other.player == client.player;
        // An older tab that had lost its connection has not heard of the newer one.
        if self.iter().any(|other| is_same(other) && other.came_at > client.came_at) {
            client.refuse(CloseReason::Replaced);
            return None;
        }
        self.close(is_same, CloseReason::Replaced);
        Some(client)
    }

    pub fn add(&mut self, client: Client<T>) {
        if client.outbox.try_send(ServerMessage::Beat { offset: client.offset }).is_ok() {
            self.0.push(client);
        }
    }

    /// Notes that a client is alive, and what it says of its clock and its name.
    pub fn hear(&mut self, connection: u64, say: &ClientMessage, now: i64) -> Option<&Client<T>> {
        let client = self.iter_mut().find(|client| client.connection == connection)?;
        client.heard_at = now;
        match say {
            ClientMessage::Pulse { at } => client.offset = now - i64::from(*at),
            ClientMessage::Name(name) => client.name.clone_from(name),
            _ => {}
        }
        Some(client)
    }

    /// Never waits: whoever has no room for the news is dropped.
    pub fn tell(&mut self, mut news: impl FnMut(&mut Client<T>) -> Option<ServerMessage>) {
        self.0.retain_mut(|client| {
            news(client).is_none_or(|news| client.outbox.try_send(news).is_ok())
        });
    }

    pub fn beat(&mut self) {
        self.tell(|client| Some(ServerMessage::Beat { offset: client.offset }));
    }

    pub fn close(&mut self, is_meant: impl Fn(&Client<T>) -> bool, why: CloseReason) {
        self.0.extract_if(.., |client| is_meant(client)).for_each(|client| client.refuse(why));
    }

    /// The page connects again, if it is still there.
    pub fn disconnect(&mut self, is_meant: impl Fn(&Client<T>) -> bool) {
        self.0.retain(|client| !is_meant(client));
    }

    pub fn drop_silent(&mut self, now: i64) {
        self.disconnect(|client| now - client.heard_at >= DROP_MS);
    }
}

impl<T> Deref for Clients<T> {
    type Target = [Client<T>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for Clients<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
