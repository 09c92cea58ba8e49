//! The rooms of this instance. Each is a task of its own, so none waits for another.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::AbortHandle;
use tokio::time::{Instant, timeout, timeout_at};

use super::clients::RoomEvent;
use super::room::Room;
use crate::server::limiter::subscriber;
use crate::server::{ApiError, descriptors, secret};

const INBOX: usize = 32;
/// How long the connections get to pass on that the server is stopping.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug)]
pub struct RoomLimits {
    pub in_all: usize,
    pub from_one_address: usize,
}

impl RoomLimits {
    /// A school of 300 behind one address can make a room each, and some a second.
    pub const DEFAULT: Self = Self { in_all: 1000, from_one_address: 400 };
}

struct RoomHandle {
    maker: IpAddr,
    inbox: mpsc::Sender<RoomEvent>,
    /// The latest of [`Room::spare_for`].
    spare_for: watch::Receiver<Option<i64>>,
    task: AbortHandle,
}

#[derive(Clone)]
pub struct Rooms {
    handles: Arc<Mutex<HashMap<String, RoomHandle>>>,
    limits: RoomLimits,
    /// A permit for each socket that the rooms may still open.
    pub(super) sockets: Arc<Semaphore>,
    pub(super) is_stopping: watch::Sender<bool>,
}

impl Rooms {
    pub fn new(limits: RoomLimits) -> Self {
        let sockets = Arc::new(Semaphore::new(descriptors::for_rooms()));
        Self { handles: Arc::default(), limits, sockets, is_stopping: watch::Sender::new(false) }
    }

    /// Tells everyone in a room that the server is stopping.
    pub async fn close(&self) {
        self.is_stopping.send_replace(true);
        let _ = timeout(SHUTDOWN_TIMEOUT, self.is_stopping.closed()).await;
    }

    /// Opens a room whose id begins with `route`, and returns the id.
    pub(super) fn open(&self, route: &str, maker: IpAddr) -> Result<String, ApiError> {
        let (id, seed) = (format!("{route}{}", secret::token::<12>()?), getrandom::u32()?);
        let (mut handles, maker) = (self.handles(), subscriber(maker));
        let is_own = |handle: &RoomHandle| handle.maker == maker;
        let own_rooms = handles.values().filter(|handle| is_own(handle)).count();
        if own_rooms >= self.limits.from_one_address && !close_spare(&mut handles, is_own) {
            return Err(ApiError::new(
                StatusCode::TOO_MANY_REQUESTS,
                "too many rooms are open from this address",
            ));
        }
        if handles.len() >= self.limits.in_all && !close_spare(&mut handles, |_| true) {
            return Err(ApiError::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server has no room to spare",
            ));
        }
        let (inbox, mail) = mpsc::channel(INBOX);
        let (report, spare_for) = watch::channel(None);
        let (rooms, own) = (self.clone(), id.clone());
        let task = tokio::spawn(async move {
            keep(Room::new(seed, 0), mail, report).await;
            rooms.handles().remove(&own);
        });
        handles
            .insert(id.clone(), RoomHandle { maker, inbox, spare_for, task: task.abort_handle() });
        Ok(id)
    }

    pub fn find(&self, id: &str) -> Option<mpsc::Sender<RoomEvent>> {
        self.handles().get(id).map(|handle| handle.inbox.clone())
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<String, RoomHandle>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Of the rooms that `counts`, closes the one that has been empty for longest, if any can be spared.
fn close_spare(
    handles: &mut HashMap<String, RoomHandle>,
    counts: impl Fn(&RoomHandle) -> bool,
) -> bool {
    let counted = handles.iter().filter(|(_, handle)| counts(handle));
    let spare =
        counted.filter_map(|(id, handle)| Some(((*handle.spare_for.borrow())?, id.clone())));
    let closed = spare.max().and_then(|(_, id)| handles.remove(&id));
    closed.inspect(|handle| handle.task.abort()).is_some()
}

/// Hands a room its mail and the time, until it closes. Its clock counts from now.
async fn keep(
    mut room: Room,
    mut mail: mpsc::Receiver<RoomEvent>,
    spare_for: watch::Sender<Option<i64>>,
) {
    let opened = Instant::now();
    let now = || opened.elapsed().as_millis() as i64;
    while let Some(due) = room.run(now()) {
        spare_for.send_replace(room.spare_for(now()));
        let due = opened + Duration::from_millis(due.unsigned_abs());
        if let Ok(Some(first)) = timeout_at(due, mail.recv()).await {
            room.receive(first, now());
        }
    }
}
