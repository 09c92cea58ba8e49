//! The routes under `/api/groups`.

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::decisions::Groups;
use crate::daily::api::Top;
use crate::daily::groups::{Founded, Founding, Joined, Proof, Week};
use crate::server::request::{Answer, Body, Segment, Segments, date, read, text, texts};
use crate::server::{Daily, Fault};

pub fn routes() -> Router<Daily> {
    Router::new()
        .route("/api/groups", post(found))
        .route("/api/groups/{group}", delete(dissolve))
        .route("/api/groups/{group}/members", post(join))
        .route("/api/groups/{group}/members/{member}", delete(remove))
        .route("/api/groups/{group}/{day}", get(day))
        .route("/api/groups/{group}/{day}/week", get(week))
}

async fn found(
    State(daily): State<Daily>,
    body: Body,
) -> Result<(StatusCode, Json<Founded>), Fault> {
    let Founding { name } = read(body, r#""name""#)?;
    Ok((StatusCode::CREATED, Json(Groups(daily).found(&name).await?)))
}

async fn dissolve(State(daily): State<Daily>, group: Segment, body: Body) -> Answer<Value> {
    let Proof { secret } = read(body, r#""secret""#)?;
    Groups(daily).delete(&text(group), &secret).await.map(|()| Json(json!({})))
}

async fn join(State(daily): State<Daily>, group: Segment, body: Body) -> Answer<Joined> {
    Groups(daily).join(&text(group), &read(body, r#""player" and "name""#)?).await.map(Json)
}

async fn remove(State(daily): State<Daily>, path: Segments, body: Body) -> Answer<Value> {
    let ((group, member), Proof { secret }) = (texts(path), read(body, r#""secret""#)?);
    Groups(daily).remove(&group, &member, &secret).await.map(|()| Json(json!({})))
}

async fn day(State(daily): State<Daily>, path: Segments) -> Answer<Top> {
    let (group, day) = texts(path);
    Groups(daily).day(&group, date(&day)?).await.map(Json)
}

async fn week(State(daily): State<Daily>, path: Segments) -> Answer<Week> {
    let (group, day) = texts(path);
    Groups(daily).week(&group, date(&day)?).await.map(Json)
}
