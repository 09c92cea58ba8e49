//! A refused request: its status, and what to tell the caller.

use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::store::StoreError;
use crate::rules::daily::api::Refusal;

#[derive(Debug)]
pub struct ApiError {
    status: StatusCode,
    error: String,
    /// The seconds until it is worth asking again.
    retry_after: Option<i64>,
}

impl ApiError {
    pub fn new(status: StatusCode, error: impl Display) -> Self {
        Self { status, error: error.to_string(), retry_after: None }
    }

    pub fn invalid(error: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, error)
    }

    /// An address has used up its allowance of `what`.
    pub fn too_many(what: &str, seconds: i64) -> Self {
        let error = format!("too many {what} from this address; try again in {seconds} s");
        Self { retry_after: Some(seconds), ..Self::new(StatusCode::TOO_MANY_REQUESTS, error) }
    }

    /// The server's own failure. The cause is for the host's eyes, so only the log gets it.
    pub fn unavailable(error: &str, cause: impl Display) -> Self {
        tracing::error!(%cause, "{error}");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, error)
    }
}

impl From<StoreError> for ApiError {
    fn from(cause: StoreError) -> Self {
        Self::unavailable("the database does not answer; try again", cause)
    }
}

impl From<getrandom::Error> for ApiError {
    fn from(cause: getrandom::Error) -> Self {
        Self::unavailable("the server has no source of random numbers", cause)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let wait = self.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, wait, Json(Refusal { error: self.error })).into_response()
    }
}
