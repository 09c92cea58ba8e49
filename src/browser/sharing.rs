//! Gives text away: through the system's share sheet, or by the clipboard.

use js_sys::{Error, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::ShareData;

#[derive(Clone, Copy, PartialEq)]
pub enum Sent {
    /// The share sheet was shown, whatever the player then chose.
    Shared,
    Copied,
    Failed,
}

/// Offers a link in the share sheet, and copies it where there is none.
pub fn send(message: &str, link: &str, done: impl FnOnce(Sent) + 'static) {
    let navigator = window().navigator();
    if !Reflect::get(&navigator, &"share".into()).is_ok_and(|share| share.is_function()) {
        return copy(link, done);
    }
    let (data, link) = (ShareData::new(), link.to_owned());
    data.set_text(message);
    data.set_url(&link);
    let shared = navigator.share_with_data(&data);
    spawn_local(async move {
        match shared.await.map_err(Error::unchecked_from_js) {
            // Closing the sheet is an AbortError. After any other, no sheet was shown.
            Err(error) if error.name() != "AbortError" => copy(&link, done),
            _ => done(Sent::Shared),
        }
    });
}

/// Pages served without HTTPS have no clipboard.
pub fn copy(text: &str, done: impl FnOnce(Sent) + 'static) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done(Sent::Failed);
    }
    let written = clipboard.write_text(text);
    spawn_local(
        async move { done(if written.await.is_ok() { Sent::Copied } else { Sent::Failed }) },
    );
}
