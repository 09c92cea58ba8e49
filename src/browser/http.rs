//! Requests to the site that the page came from.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{AbortSignal, Request, RequestInit, Response};

/// A request that hangs counts as failed after this long, so that it can be tried again.
const PATIENCE_MS: u32 = 20_000;

pub struct Reply {
    pub status: u16,
    pub text: String,
    /// In seconds.
    pub retry_after: Option<u32>,
}

/// `None` if no answer came.
pub async fn send(method: &str, address: &str, json: Option<&str>) -> Option<Reply> {
    let init = RequestInit::new();
    init.set_method(method);
    init.set_body_opt_str(json);
    init.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let request = Request::new_with_str_and_init(address, &init).ok()?;
    if json.is_some() {
        request.headers().set("content-type", "application/json").ok()?;
    }
    let response: Response = window().fetch_with_request(&request).await.ok()?.unchecked_into();
    let retry_after =
        response.headers().get("retry-after").ok()?.and_then(|seconds| seconds.parse().ok());
    Some(Reply {
        status: response.status(),
        text: response.text().ok()?.await.ok()?.as_string()?,
        retry_after,
    })
}

/// A file of the site, or `None` if it cannot be had.
pub async fn get_text(address: &str) -> Option<String> {
    send("GET", address, None).await.filter(|reply| reply.status == 200).map(|reply| reply.text)
}
