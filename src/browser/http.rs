//! Requests to the site that the page came from.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Response;

/// A file of the site, or `None` if it cannot be had.
pub async fn get_text(address: &str) -> Option<String> {
    let response: Response = window().fetch_with_str(address).await.ok()?.unchecked_into();
    response.ok().then_some(())?;
    response.text().ok()?.await.ok()?.as_string()
}
