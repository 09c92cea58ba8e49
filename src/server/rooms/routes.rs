//! `/api/rooms/…`: a POST makes a room, and a WebSocket enters one.

use axum::extract::rejection::PathRejection;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{MethodRouter, get};
use axum::{Extension, Json};

use super::Rooms;
use super::connection::{MAX_MESSAGE_BYTES, carry};
use crate::rules::duel::room::api::{CreatedRoom, ROUTE_DIGITS};
use crate::server::ApiError;
use crate::server::guard::Visitor;

type Segment = Result<Path<String>, PathRejection>;

pub fn routes<S>(rooms: Rooms) -> MethodRouter<S> {
    get(enter).post(make).with_state(rooms)
}

/// The page picks the id's first digits, so a proxy that routes by them sends this request
/// to the same instance as all that follow. The rest of the id is the server's secret.
async fn make(
    State(rooms): State<Rooms>,
    Extension(Visitor(maker)): Extension<Visitor>,
    route: Segment,
) -> Result<(StatusCode, Json<CreatedRoom>), ApiError> {
    let route = route.map(|Path(route)| route).unwrap_or_default();
    if route.len() != ROUTE_DIGITS || !route.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(ApiError::invalid(format!(
            "a new room's path ends in {ROUTE_DIGITS} hexadecimal digits"
        )));
    }
    Ok((StatusCode::CREATED, Json(CreatedRoom { room: rooms.open(&route, maker)? })))
}

async fn enter(
    State(rooms): State<Rooms>,
    id: Segment,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let id = id.map(|Path(id)| id).unwrap_or_default();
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
    // A page cannot read a refused handshake, so even an unknown room is told over the socket.
    Ok(upgrade.on_upgrade(|socket| async move {
        carry(socket, rooms, id).await;
        drop(permit);
    }))
}
