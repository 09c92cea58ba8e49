//! The groups' rooms on this instance. Each is a task, which ends when nobody needs it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use axum::routing::{MethodRouter, get};
use tokio::sync::mpsc::{self, Receiver, Sender};
use tokio::time::{Instant, timeout, timeout_at};

use super::room::RaceRoom;
use crate::rules::duel::room::api::ClientMessage;
use crate::server::request::{Segment, text};
use crate::server::rooms::{RoomEvent, Rooms, Upgrade, accept};
use crate::server::{ApiError, Daily, secret};

const INBOX: usize = 256;
/// Any instance may remove or rename a member, so the roster is read again this often.
const ROSTER_MS: i64 = 5000;
/// A race goes on while the database is away, and waits no longer than this for it.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone)]
struct Races {
    daily: Daily,
    /// They lend their sockets.
    rooms: Rooms,
    /// By the group's id.
    inboxes: Arc<Mutex<HashMap<String, Sender<RoomEvent>>>>,
}

pub fn routes<S>(daily: Daily, rooms: Rooms) -> MethodRouter<S> {
    get(enter).with_state(Races { daily, rooms, inboxes: Arc::default() })
}

async fn enter(
    State(races): State<Races>,
    link: Segment,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let (link, mut inbox) = (text(link), None);
    if upgrade.is_ok()
        && secret::is_token(&link)
        && let Some(group) = races.daily.store.group(&link, races.wall_time()).await?
    {
        inbox = Some(races.open(group.id, getrandom::u32()?));
    }
    accept(upgrade, races.rooms, inbox)
}

impl Races {
    fn open(&self, group: String, seed: u32) -> Sender<RoomEvent> {
        let start = |group: &String| {
            let (inbox, mail) = mpsc::channel(INBOX);
            tokio::spawn(self.clone().keep(group.clone(), RaceRoom::new(seed), mail));
            inbox
        };
        self.inboxes().entry(group).or_insert_with_key(start).clone()
    }

    /// Hands a room its mail, the time and the roster. Its clock counts from now.
    async fn keep(self, group: String, mut room: RaceRoom, mut mail: Receiver<RoomEvent>) {
        let opened = Instant::now();
        let now = || opened.elapsed().as_millis() as i64;
        let (mut roster_at, mut storing_at) = (ROSTER_MS, 0);
        while room.has_race() || !self.close_if_unused(&group) {
            if now() >= storing_at
                && let Some(outcome) = room.outcome(now())
            {
                let add = self.daily.store.add_race(&group, &outcome, self.wall_time());
                if patiently(add).await.is_some() && self.read_roster(&group, &mut room).await {
                    room.finish();
                } else {
                    storing_at = now() + ROSTER_MS;
                }
            } else if now() >= roster_at {
                self.read_roster(&group, &mut room).await;
                roster_at = now() + ROSTER_MS;
            }
            let due = opened + Duration::from_millis(room.run(now()).unsigned_abs());
            while let Ok(Some(event)) = timeout_at(due, mail.recv()).await {
                // Without a roster a member would be taken for a watcher. The page tries again.
                if let RoomEvent::Came(_, ClientMessage::Hello { player, .. }, _) = &event
                    && !room.knows(player)
                    && !self.read_roster(&group, &mut room).await
                {
                    continue;
                }
                room.receive(event, now());
                if Instant::now() >= due {
                    break;
                }
            }
        }
    }

    /// False if the database does not answer.
    async fn read_roster(&self, group: &str, room: &mut RaceRoom) -> bool {
        let roster = patiently(self.daily.store.roster(group, self.wall_time())).await;
        roster.map(|roster| room.set_roster(roster)).is_some()
    }

    /// Each connection holds a sender, and gets it under this same lock.
    fn close_if_unused(&self, group: &str) -> bool {
        let mut inboxes = self.inboxes();
        let is_unused = inboxes.get(group).is_none_or(|inbox| inbox.strong_count() == 1);
        if is_unused {
            inboxes.remove(group);
        }
        is_unused
    }

    fn wall_time(&self) -> i64 {
        self.daily.calendar.now().as_millisecond()
    }

    fn inboxes(&self) -> MutexGuard<'_, HashMap<String, Sender<RoomEvent>>> {
        self.inboxes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn patiently<T, E: ToString>(query: impl Future<Output = Result<T, E>>) -> Option<T> {
    let cause = match timeout(PATIENCE, query).await {
        Ok(Ok(answer)) => return Some(answer),
        Ok(Err(error)) => error.to_string(),
        Err(late) => late.to_string(),
    };
    tracing::error!(cause, "a race's database does not answer");
    None
}
