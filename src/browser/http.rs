//! Requests to the site that the page came from.

use gloo_net::http::{Method, RequestBuilder};
use web_sys::AbortSignal;

/// A request that hangs counts as failed after this long, so that it can be tried again.
const PATIENCE_MS: u32 = 20_000;

pub struct Reply {
    pub status: u16,
    pub text: String,
    /// In seconds.
    pub retry_after: Option<u32>,
}

/// `None` if no answer came.
pub async fn send(method: Method, address: &str, json: Option<String>) -> Option<Reply> {
    let patience = AbortSignal::timeout_with_u32(PATIENCE_MS);
    let request = RequestBuilder::new(address).method(method).abort_signal(Some(&patience));
    let request = match json {
        Some(json) => request.header("content-type", "application/json").body(json),
        None => request.build(),
    };
    let response = request.ok()?.send().await.ok()?;
    let retry_after = response.headers().get("retry-after").and_then(|wait| wait.parse().ok());
    Some(Reply { status: response.status(), text: response.text().await.ok()?, retry_after })
}

/// A file of the site, or `None` if it cannot be had.
pub async fn get_text(address: &str) -> Option<String> {
    send(Method::GET, address, None)
        .await
        .filter(|reply| reply.status == 200)
        .map(|reply| reply.text)
}
