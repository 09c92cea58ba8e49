//! One visitor's WebSocket. Whatever goes wrong here ends this connection and no other.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use super::{OUTBOX, RoomEvent, Rooms};
use crate::rules::daily::clean_name;
use crate::rules::duel::room::api::{ClientMessage, CloseReason, ServerMessage, VERSION};
use crate::server::ApiError;

const MAX_MESSAGE_BYTES: usize = 2048;
/// At most this many messages in each stretch of this length. A quick player sends a third of that.
const RATE: (u32, Duration) = (200, Duration::from_secs(5));
/// How long a visitor may take over the first message, and over reading any one of ours.
const PATIENCE: Duration = Duration::from_secs(5);
const SECRET_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

static CONNECTIONS: AtomicU64 = AtomicU64::new(0);

/// Why a connection ends, if there is anything to tell the visitor. With nothing, the page connects again.
type End = Option<CloseReason>;

pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// Turns a request into a socket to `room`. A page cannot read a refused handshake, so even that
/// there is no such room is told over the socket.
pub fn accept(
    upgrade: Upgrade,
    rooms: Rooms,
    room: Option<mpsc::Sender<RoomEvent>>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| {
        ApiError::new(StatusCode::UPGRADE_REQUIRED, "a room is entered by a WebSocket")
    })?;
    let permit = rooms.sockets.clone().try_acquire_owned().map_err(|_| {
        ApiError::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "the rooms have no socket to spare; try again",
        )
    })?;
    // The buffers are 128 KiB a socket otherwise.
    let upgrade = upgrade.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(|socket| async move {
        carry(socket, rooms, room).await;
        drop(permit);
    }))
}

async fn carry(mut socket: WebSocket, rooms: Rooms, room: Option<mpsc::Sender<RoomEvent>>) {
    let connection = CONNECTIONS.fetch_add(1, Ordering::Relaxed);
    let mut is_stopping = rooms.is_stopping.subscribe();
    let end = tokio::select! {
        Err(end) = visit(&mut socket, connection, room.as_ref()) => end,
        _ = is_stopping.wait_for(|&is_stopping| is_stopping) => Some(CloseReason::Restart),
    };
    if let Some(room) = room {
        let _ = room.send(RoomEvent::Left(connection)).await;
    }
    if let Some(why) = end {
        let _ = tell(&mut socket, &ServerMessage::Closed(why)).await;
    }
    let _ = timeout(PATIENCE, socket.send(Message::Close(None))).await;
}

async fn visit(
    socket: &mut WebSocket,
    connection: u64,
    room: Option<&mpsc::Sender<RoomEvent>>,
) -> Result<(), End> {
    let first = timeout(PATIENCE, socket.recv()).await.map_err(|_| None)?;
    let hello = match read(first)? {
        Some(hello @ ClientMessage::Hello { version: VERSION, .. }) => hello,
        Some(ClientMessage::Hello { .. }) => return Err(Some(CloseReason::Outdated)),
        _ => return Err(Some(CloseReason::Refused)),
    };
    let (room, (outbox, mut news)) = (room.ok_or(CloseReason::NoSuchRoom)?, mpsc::channel(OUTBOX));
    room.send(RoomEvent::Came(connection, hello, outbox))
        .await
        .map_err(|_| CloseReason::NoSuchRoom)?;
    let (mut since, mut count) = (Instant::now(), 0);
    loop {
        tokio::select! {
            news = news.recv() => tell(socket, &news.ok_or(None)?).await?,
            message = socket.recv() => {
                if since.elapsed() > RATE.1 {
                    (since, count) = (Instant::now(), 0);
                }
                count += 1;
                if count > RATE.0 {
                    return Err(Some(CloseReason::Refused));
                }
                if let Some(say) = read(message)? {
                    // A room that has closed has left its reason among the news.
                    let _ = room.send(RoomEvent::Said(connection, say)).await;
                }
            }
        }
    }
}

async fn tell(socket: &mut WebSocket, news: &ServerMessage) -> Result<(), End> {
    let text = serde_json::to_string(news).map_err(|_| None)?;
    timeout(PATIENCE, socket.send(Message::text(text))).await.ok().and_then(Result::ok).ok_or(None)
}

/// `Ok(None)` is one of the socket's own pings.
fn read(message: Option<Result<Message, axum::Error>>) -> Result<Option<ClientMessage>, End> {
    let say = match message {
        None | Some(Ok(Message::Close(_))) => return Err(None),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(None),
        Some(Ok(Message::Text(text))) => serde_json::from_str(&text).ok(),
        // An error is a message over the limit, or a connection that is broken and will hear nothing.
        Some(Ok(Message::Binary(_)) | Err(_)) => None,
    };
    say.filter(is_sound).map(Some).ok_or(Some(CloseReason::Refused))
}

fn is_sound(say: &ClientMessage) -> bool {
    let is_name = |name: &String| name.is_empty() || clean_name(name).as_ref() == Ok(name);
    match say {
        ClientMessage::Hello { player, name, .. } => {
            SECRET_LENGTHS.contains(&player.len()) && is_name(name)
        }
        ClientMessage::Name(name) => is_name(name),
        _ => true,
    }
}
