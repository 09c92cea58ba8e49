//! The HTTP routes. Each reads its request, asks [`Daily`], and answers in JSON.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::{any, get, post, put};
use axum::{Json, Router, middleware};
use serde_json::{Value, json};

use super::guard::{Guard, watch};
use super::request::{Answer, Segment, Segments, date, done, proof, read, text, texts};
use super::rooms::{self, Rooms};
use super::standings::standings;
use super::{ApiError, Daily, Limits, Site, codes, files, groups, races};
use crate::rules::daily::api::{Attempt, Challenge, Days, Log, Placing, Standings, Today, Top};

const MAX_BODY_BYTES: usize = 256 << 10;
const ENROLMENT: &str = r#"text in "player" and "name", and true or false in any "public""#;
const HEALTH_PATIENCE: Duration = Duration::from_secs(3);

/// Each request must carry its `ConnectInfo`, as `connections` sees to: the limits need the address.
pub fn router(daily: Daily, rooms: Rooms, limits: Limits, site: Option<Site>) -> Router {
    let guard = Arc::new(Guard::new(limits, daily.calendar.clock.clone()));
    let api = Router::new()
        .route("/api/daily", get(today))
        .route("/api/daily/attempts", post(enrol))
        .route("/api/daily/attempts/{attempt}", put(submit))
        .route("/api/daily/days", get(past_days))
        .route("/api/daily/{day}", get(past_challenge))
        .route("/api/daily/{day}/top", get(top))
        .route("/api/daily/{day}/standings", get(open_standings))
        .route("/api/daily/{day}/standings/{attempt}", get(own_standings))
        .route("/api/name", put(rename).delete(erase_name))
        .merge(groups::routes())
        .merge(codes::routes(daily.clone(), rooms.clone()))
        // A group's link stands where a room's id does, so that a proxy routes both alike.
        .route("/api/rooms/{room}/race", races::routes(daily.clone(), rooms.clone()))
        .route("/api/rooms/{room}", rooms::routes(rooms))
        .method_not_allowed_fallback(wrong_method)
        .route("/api", any(unknown))
        .route("/api/", any(unknown))
        .route("/api/{*rest}", any(unknown))
        .route_layer(middleware::from_fn_with_state(guard, watch))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .route("/healthz", get(health).fallback(wrong_method))
        .with_state(daily);
    match site {
        Some(site) => api.fallback_service(files::router(site)),
        None => api.fallback(no_site),
    }
}

async fn today(State(daily): State<Daily>) -> Json<Today> {
    Json(daily.today().await)
}

async fn enrol(
    State(daily): State<Daily>,
    body: Bytes,
) -> Result<(StatusCode, Json<Attempt>), ApiError> {
    let (attempt, is_new) = daily.enrol(&read(body, ENROLMENT)?).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(attempt)))
}

async fn rename(State(daily): State<Daily>, body: Bytes) -> Answer<Value> {
    daily.rename(&read(body, ENROLMENT)?).await.map(done)
}

async fn erase_name(State(daily): State<Daily>, body: Bytes) -> Answer<Value> {
    daily.erase_name(&proof(body)?).await.map(done)
}

async fn submit(State(daily): State<Daily>, attempt: Segment, body: Bytes) -> Answer<Placing> {
    let Log { moves } = read(body, r#"text in "moves""#)?;
    daily.submit(&text(attempt), &moves).await.map(Json)
}

async fn past_days(State(daily): State<Daily>) -> Answer<Days> {
    daily.past_days().await.map(Json)
}

async fn past_challenge(State(daily): State<Daily>, day: Segment) -> Answer<Challenge> {
    daily.past_challenge(date(&text(day))?).await.map(Json)
}

async fn top(State(daily): State<Daily>, day: Segment) -> Answer<Top> {
    daily.top(date(&text(day))?).await.map(Json)
}

async fn open_standings(State(daily): State<Daily>, day: Segment) -> Answer<Standings> {
    standings(&daily, date(&text(day))?, "").await.map(Json)
}

async fn own_standings(State(daily): State<Daily>, path: Segments) -> Answer<Standings> {
    let (day, attempt) = texts(path);
    standings(&daily, date(&day)?, &attempt).await.map(Json)
}

async fn health(State(daily): State<Daily>) -> Answer<Value> {
    let ping = tokio::time::timeout(HEALTH_PATIENCE, daily.store.ping()).await;
    ping.map_err(|late| ApiError::unavailable("the database takes no writes", late))??;
    Ok(Json(json!({ "status": "ok" })))
}

async fn unknown() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "there is no such route")
}

async fn wrong_method() -> ApiError {
    ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "this route does not take that method")
}

async fn no_site() -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, "this server has no site; run `make dist`, or pass --site")
}
