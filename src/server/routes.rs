//! The HTTP routes. Each reads its request, asks [`Daily`], and answers in JSON.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection};
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::StatusCode;
use axum::routing::{any, get, post, put};
use axum::{Json, Router, middleware};
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::guard::{Guard, watch};
use super::rooms::{self, Rooms};
use super::{Daily, Fault, Limits, Site, files, parse_day};
use crate::daily::api::{Attempt, Challenge, Days, Log, Placing, Today, Top};

const MAX_BODY_BYTES: usize = 256 << 10;
const HEALTH_PATIENCE: Duration = Duration::from_secs(3);

type Answer<T> = Result<Json<T>, Fault>;
type Body = Result<Bytes, BytesRejection>;
type Segment = Result<Path<String>, PathRejection>;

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
        .route("/api/rooms/{room}", rooms::routes(rooms))
        .method_not_allowed_fallback(wrong_method)
        .route("/api", any(unknown))
        .route("/api/", any(unknown))
        .route("/api/{*rest}", any(unknown))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .route_layer(middleware::from_fn_with_state(guard, watch))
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
    body: Body,
) -> Result<(StatusCode, Json<Attempt>), Fault> {
    let (attempt, is_new) = daily.enrol(&read(body, r#""player" and "name""#)?).await?;
    Ok((if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(attempt)))
}

async fn submit(State(daily): State<Daily>, attempt: Segment, body: Body) -> Answer<Placing> {
    let Log { moves } = read(body, r#""moves""#)?;
    daily.submit(&text(attempt), &moves).await.map(Json)
}

async fn past_days(State(daily): State<Daily>) -> Answer<Days> {
    daily.past_days().await.map(Json)
}

async fn past_challenge(State(daily): State<Daily>, day: Segment) -> Answer<Challenge> {
    daily.past_challenge(date(day)?).await.map(Json)
}

async fn top(State(daily): State<Daily>, day: Segment) -> Answer<Top> {
    daily.top(date(day)?).await.map(Json)
}

async fn health(State(daily): State<Daily>) -> Answer<Value> {
    let ping = tokio::time::timeout(HEALTH_PATIENCE, daily.store.ping()).await;
    ping.map_err(|late| Fault::unavailable("the database takes no writes", late))??;
    Ok(Json(json!({ "status": "ok" })))
}

async fn unknown() -> Fault {
    Fault::new(StatusCode::NOT_FOUND, "there is no such route")
}

async fn wrong_method() -> Fault {
    Fault::new(StatusCode::METHOD_NOT_ALLOWED, "this route does not take that method")
}

async fn no_site() -> Fault {
    Fault::new(StatusCode::NOT_FOUND, "this server has no site; run `make dist`, or pass --site")
}

/// A segment that is not UTF-8 names nothing, just as an empty one.
fn text(segment: Segment) -> String {
    segment.map(|Path(text)| text).unwrap_or_default()
}

fn date(segment: Segment) -> Result<Date, Fault> {
    parse_day(&text(segment)).map_err(|error| Fault::new(StatusCode::BAD_REQUEST, error))
}

fn read<T: DeserializeOwned>(body: Body, fields: &str) -> Result<T, Fault> {
    let bytes = body.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => Fault::new(status, "the body is over 256 KiB"),
        status => Fault::new(status, "the body did not arrive whole"),
    })?;
    let value: Value = serde_json::from_slice(&bytes).map_err(|error| {
        Fault::new(StatusCode::BAD_REQUEST, format!("the body is not JSON: {error}"))
    })?;
    // Serde's own message would quote the value, which may be a player's secret.
    let read = value.is_object().then(|| T::deserialize(value).ok()).flatten();
    read.ok_or_else(|| Fault::invalid(format!("the body must be an object with text in {fields}")))
}
