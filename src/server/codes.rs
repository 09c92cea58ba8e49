//! Short codes, for those who have to type their way into a group or a room.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use jiff::Timestamp;
use unicode_normalization::UnicodeNormalization;

use super::groups::Groups;
use super::guard::{TRACKED_ADDRESSES, Visitor};
use super::limiter::subscriber;
use super::request::{Answer, Segment, proof, text};
use super::rooms::Rooms;
use super::store::CodeTarget;
use super::{ApiError, Daily, Limiter};
use crate::rules::daily::groups::{Code, Destination};

/// No vowels, so that a code spells no word, and nothing that is easily taken for something else.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRTVWXY34679";
const LENGTH: usize = 6;
const LIFE_MS: i64 = 4 * 3_600_000;
/// A code that has this long left is handed out again, so that a reload does not change it.
const STILL_GOOD_MS: i64 = 2 * 3_600_000;
const GUESSES_A_MINUTE: u32 = 10;

type Issued = Result<(StatusCode, Json<Code>), ApiError>;

struct Codes {
    daily: Daily,
    rooms: Rooms,
    guesses: Limiter,
    /// Each code that an address has been given or has got right, and when. For that address it is
    /// no guess, so one pupil's slips cannot lock out the class that shares it.
    known: Mutex<HashMap<(IpAddr, String), i64>>,
}

pub fn routes<S>(daily: Daily, rooms: Rooms) -> Router<S> {
    let guesses = Limiter::new(GUESSES_A_MINUTE, TRACKED_ADDRESSES);
    Router::new()
        .route("/api/groups/{group}/code", post(for_group))
        .route("/api/rooms/{room}/code", post(for_room))
        .route("/api/codes/{code}", get(follow))
        .with_state(Arc::new(Codes { daily, rooms, guesses, known: Mutex::default() }))
}

async fn for_group(
    State(codes): State<Arc<Codes>>,
    Extension(Visitor(address)): Extension<Visitor>,
    link: Segment,
    body: Bytes,
) -> Issued {
    let group = Groups(codes.daily.clone()).owned(&text(link), &proof(body)?).await?;
    codes.issue(CodeTarget::Group(&group.id), address).await
}

async fn for_room(
    State(codes): State<Arc<Codes>>,
    Extension(Visitor(address)): Extension<Visitor>,
    room: Segment,
) -> Issued {
    let room = text(room);
    if codes.rooms.find(&room).is_none() {
        return Err(ApiError::new(StatusCode::NOT_FOUND, "there is no such room"));
    }
    codes.issue(CodeTarget::Room(&room), address).await
}

async fn follow(
    State(codes): State<Arc<Codes>>,
    Extension(Visitor(address)): Extension<Visitor>,
    typed: Segment,
) -> Answer<Destination> {
    // A Chinese keyboard may type the letters at full width.
    let code: String = text(typed).nfkc().filter(|letter| letter.is_alphanumeric()).collect();
    let (code, now) = (code.to_uppercase(), codes.daily.calendar.now());
    let found = codes.daily.store.destination(&code, now.as_millisecond()).await?;
    // A refusal must not tell a right guess from a wrong one.
    if found.is_none() || !codes.is_known(address, &code) {
        codes
            .guesses
            .admit(address, now)
            .map_err(|wait| ApiError::too_many("wrong codes", wait))?;
    }
    let missing =
        || ApiError::new(StatusCode::NOT_FOUND, "there is no such code, or it has expired");
    let destination = found.ok_or_else(missing)?;
    codes.note_known(address, &code, now);
    Ok(Json(destination))
}

impl Codes {
    async fn issue(&self, target: CodeTarget<'_>, address: IpAddr) -> Issued {
        let (store, now) = (&self.daily.store, self.daily.calendar.now());
        let now_ms = now.as_millisecond();
        let code = loop {
            if let Some(code) = store.code_for(target, now_ms + STILL_GOOD_MS).await? {
                break code;
            }
            let code = random_code()?;
            if store.add_code(&code, target, now_ms, now_ms + LIFE_MS).await? {
                break code;
            }
        };
        self.note_known(address, &code, now);
        Ok((StatusCode::CREATED, Json(Code { code })))
    }

    fn is_known(&self, address: IpAddr, code: &str) -> bool {
        let known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        known.contains_key(&(subscriber(address), code.to_owned()))
    }

    fn note_known(&self, address: IpAddr, code: &str, now: Timestamp) {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() >= TRACKED_ADDRESSES {
            // The newer half stays, whatever the flood.
            let mut times: Vec<_> = known.values().copied().collect();
            let middle = *times.select_nth_unstable(TRACKED_ADDRESSES / 2).1;
            known.retain(|_, noted_at| *noted_at > middle);
        }
        known.insert((subscriber(address), code.to_owned()), now.as_millisecond());
    }
}

fn random_code() -> Result<String, getrandom::Error> {
    let letter = |_| Ok(char::from(ALPHABET[getrandom::u32()? as usize % ALPHABET.len()]));
    (0..LENGTH).map(letter).collect()
}
