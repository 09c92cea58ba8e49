//! The routes under `/api/groups`.

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{delete, get, post, put};
use axum::{Json, Router};
use serde_json::Value;

use super::decisions::Groups;
use crate::rules::daily::api::Top;
use crate::rules::daily::groups::{Found, Founded, Founding, Joined, JoiningRule, Week};
use crate::rules::daily::work::{BotGames, GroupWork};
use crate::server::request::{Answer, Segment, Segments, date, done, proof, read, text, texts};
use crate::server::{ApiError, Daily};

pub fn routes() -> Router<Daily> {
    Router::new()
        .route("/api/groups", post(found))
        .route("/api/groups/find", post(find))
        .route("/api/groups/{group}", delete(dissolve))
        .route("/api/groups/{group}/link", post(replace_link))
        .route("/api/groups/{group}/joining", put(set_open))
        .route("/api/groups/{group}/members", post(join))
        .route("/api/groups/{group}/members/{member}", delete(remove))
        .route("/api/groups/{group}/removals", delete(forget_removals))
        .route("/api/groups/{group}/work", put(accept_work).post(work))
        .route("/api/groups/{group}/work/{member}", post(bot_games))
        .route("/api/groups/{group}/{day}", get(day))
        .route("/api/groups/{group}/{day}/week", get(week))
}

async fn found(
    State(daily): State<Daily>,
    body: Bytes,
) -> Result<(StatusCode, Json<Founded>), ApiError> {
    let Founding { name } = read(body, r#"text in "name""#)?;
    Ok((StatusCode::CREATED, Json(Groups(daily).found(&name).await?)))
}

async fn find(State(daily): State<Daily>, body: Bytes) -> Answer<Found> {
    Groups(daily).find(&read(body, r#"text in "secret" and any "member""#)?).await.map(Json)
}

async fn dissolve(State(daily): State<Daily>, group: Segment, body: Bytes) -> Answer<Value> {
    Groups(daily).delete(&text(group), &proof(body)?).await.map(done)
}

async fn replace_link(State(daily): State<Daily>, group: Segment, body: Bytes) -> Answer<Found> {
    Groups(daily).replace_link(&text(group), &proof(body)?).await.map(Json)
}

async fn set_open(State(daily): State<Daily>, group: Segment, body: Bytes) -> Answer<Value> {
    let JoiningRule { secret, open } =
        read(body, r#"text in "secret", and true or false in "open""#)?;
    Groups(daily).set_open(&text(group), &secret, open).await.map(done)
}

async fn join(State(daily): State<Daily>, group: Segment, body: Bytes) -> Answer<Joined> {
    let joining = read(body, r#"text in "player" and "name""#)?;
    Groups(daily).join(&text(group), &joining).await.map(Json)
}

async fn remove(State(daily): State<Daily>, path: Segments, body: Bytes) -> Answer<Value> {
    let (group, member) = texts(path);
    Groups(daily).remove(&group, &member, &proof(body)?).await.map(done)
}

async fn forget_removals(State(daily): State<Daily>, group: Segment, body: Bytes) -> Answer<Value> {
    Groups(daily).forget_removals(&text(group), &proof(body)?).await.map(done)
}

async fn accept_work(State(daily): State<Daily>, group: Segment, body: Bytes) -> Answer<Value> {
    let sent = read(body, r#"text in "player", and lists of text in "finished" and any "bot""#)?;
    Groups(daily).accept_work(&text(group), sent).await.map(done)
}

async fn work(State(daily): State<Daily>, group: Segment, body: Bytes) -> Answer<GroupWork> {
    Groups(daily).work(&text(group), &proof(body)?).await.map(Json)
}

async fn bot_games(State(daily): State<Daily>, path: Segments, body: Bytes) -> Answer<BotGames> {
    let (group, member) = texts(path);
    Groups(daily).bot_games(&group, &member, &proof(body)?).await.map(Json)
}

async fn day(State(daily): State<Daily>, path: Segments) -> Answer<Top> {
    let (group, day) = texts(path);
    Groups(daily).day(&group, date(&day)?).await.map(Json)
}

async fn week(State(daily): State<Daily>, path: Segments) -> Answer<Week> {
    let (group, day) = texts(path);
    Groups(daily).week(&group, date(&day)?).await.map(Json)
}
