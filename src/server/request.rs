//! Reads a request's path and body, with a refusal in the API's own form for each fault.

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequest, Path, Request};
use axum::http::StatusCode;
use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::ApiError;
use crate::rules::daily::groups::Proof;
use crate::rules::daily::parse_day;

pub type Answer<T> = Result<Json<T>, ApiError>;
pub type Segment = Result<Path<String>, PathRejection>;
pub type Segments = Result<Path<(String, String)>, PathRejection>;

/// A segment that is not UTF-8 names nothing, just as an empty one.
pub fn text(segment: Segment) -> String {
    segment.map(|Path(text)| text).unwrap_or_default()
}

pub fn texts(segments: Segments) -> (String, String) {
    segments.map(|Path(texts)| texts).unwrap_or_default()
}

/// The answer to a request that succeeded and has nothing to tell.
pub fn done((): ()) -> Json<Value> {
    Json(json!({}))
}

pub fn date(segment: &str) -> Result<Date, ApiError> {
    parse_day(segment).map_err(|error| ApiError::new(StatusCode::BAD_REQUEST, error))
}

/// Waits for the whole body. A connection whose request was answered unread cannot take another.
pub async fn received(request: Request) -> Result<Request, ApiError> {
    let (head, body) = request.into_parts();
    let bytes = Bytes::from_request(Request::from_parts(head.clone(), body), &()).await;
    let bytes = bytes.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => ApiError::new(status, "the body is over 256 KiB"),
        status => ApiError::new(status, "the body did not arrive whole"),
    })?;
    Ok(Request::from_parts(head, bytes.into()))
}

pub fn read<T: DeserializeOwned>(body: Bytes, fields: &str) -> Result<T, ApiError> {
    let value: Value = serde_json::from_slice(&body).map_err(|error| {
        ApiError::new(StatusCode::BAD_REQUEST, format!("the body is not JSON: {error}"))
    })?;
    // Serde's own message would quote the value, which may be a player's secret.
    let read = value.is_object().then(|| T::deserialize(value).ok()).flatten();
    read.ok_or_else(|| ApiError::invalid(format!("the body must be an object with {fields}")))
}

/// The secret in a body that has nothing else.
pub fn proof(body: Bytes) -> Result<String, ApiError> {
    read(body, r#"text in "secret""#).map(|Proof { secret }| secret)
}
