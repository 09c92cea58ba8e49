//! The rooms of this instance. Each is a task of its own, so none waits for another.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout, timeout_at};

use super::room::{Mail, Room};
use crate::server::limiter::subscriber;
use crate::server::{Fault, secret};

const INBOX: usize = 32;
/// How long the lines get to pass on that the server is stopping.
const FAREWELL: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug)]
pub struct RoomLimits {
    pub in_all: usize,
    pub from_one_address: usize,
}

impl RoomLimits {
    /// A class of 60 behind one address can make a room each.
    pub const DEFAULT: Self = Self { in_all: 1000, from_one_address: 60 };
}

struct Door {
    maker: IpAddr,
    inbox: mpsc::Sender<Mail>,
}

#[derive(Clone)]
pub struct Rooms {
    doors: Arc<Mutex<HashMap<String, Door>>>,
    limits: RoomLimits,
    pub(super) is_stopping: watch::Sender<bool>,
}

impl Rooms {
    pub fn new(limits: RoomLimits) -> Self {
        Self { doors: Arc::default(), limits, is_stopping: watch::Sender::new(false) }
    }

    /// Tells everyone in a room that the server is stopping.
    pub async fn close(&self) {
        self.is_stopping.send_replace(true);
        let _ = timeout(FAREWELL, self.is_stopping.closed()).await;
    }

    /// Opens a room whose id begins with `route`, and returns the id.
    pub(super) fn open(&self, route: &str, maker: IpAddr) -> Result<String, Fault> {
        let (id, seed) = (format!("{route}{}", secret::token::<12>()?), getrandom::u32()?);
        let (mut doors, maker) = (self.doors(), subscriber(maker));
        if doors.len() >= self.limits.in_all {
            return Err(Fault::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server has no room to spare",
            ));
        }
        if doors.values().filter(|door| door.maker == maker).count() >= self.limits.from_one_address
        {
            return Err(Fault::new(
                StatusCode::TOO_MANY_REQUESTS,
                "too many rooms are open from this address",
            ));
        }
        let (inbox, mail) = mpsc::channel(INBOX);
        doors.insert(id.clone(), Door { maker, inbox });
        let (rooms, own) = (self.clone(), id.clone());
        tokio::spawn(async move {
            keep(Room::new(seed, 0), mail).await;
            rooms.doors().remove(&own);
        });
        Ok(id)
    }

    pub(super) fn find(&self, id: &str) -> Option<mpsc::Sender<Mail>> {
        self.doors().get(id).map(|door| door.inbox.clone())
    }

    fn doors(&self) -> MutexGuard<'_, HashMap<String, Door>> {
        self.doors.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Hands a room its mail and the time, until it closes. Its clock counts from now.
async fn keep(mut room: Room, mut mail: mpsc::Receiver<Mail>) {
    let opened = Instant::now();
    let now = || opened.elapsed().as_millis() as i64;
    while let Some(due) = room.run(now()) {
        let due = opened + Duration::from_millis(due.unsigned_abs());
        if let Ok(Some(first)) = timeout_at(due, mail.recv()).await {
            room.receive(first, now());
        }
    }
}
