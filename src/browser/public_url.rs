//! Where other devices find this site. That is the page's own address, unless the server knows better,
//! as when a teacher has the page open on the laptop that serves it.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Response;

thread_local! {
    /// What the server has said, once it has. It is empty on a static host.
    static TOLD: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Asks once, and again only if that failed.
pub async fn fetch() -> Result<(), JsValue> {
    if TOLD.with_borrow(Option::is_none) {
        let response: Response = window().fetch_with_str("public-url.txt").await?.unchecked_into();
        let text = response.text()?.await?.as_string().filter(|text| text.starts_with("http"));
        TOLD.set((response.status() < 500).then(|| text.unwrap_or_default()));
    }
    Ok(())
}

/// The address up to its `#`.
pub fn public_url() -> String {
    TOLD.with_borrow(Clone::clone).filter(|told| !told.is_empty()).unwrap_or_else(|| {
        let page = window().location().href().unwrap_or_default();
        page.split('#').next().unwrap_or_default().to_owned()
    })
}
