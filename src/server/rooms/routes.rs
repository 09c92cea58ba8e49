//! `/api/rooms/…`: a POST makes a room, and a WebSocket enters one.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{MethodRouter, get};
use axum::{Extension, Json};

use super::Rooms;
use super::connection::{Upgrade, accept};
use crate::rules::duel::room::api::{CreatedRoom, ROUTE_DIGITS};
use crate::server::ApiError;
use crate::server::guard::Visitor;
use crate::server::request::{Segment, text};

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
    let route = text(route);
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
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let room = rooms.find(&text(id));
    accept(upgrade, rooms, room)
}
