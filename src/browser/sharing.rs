//! Gives text away: through the system's share sheet, or by the clipboard.

use js_sys::{Error, Promise, Reflect};
use leptos::prelude::*;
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
    settle(
        navigator.share_with_data(&data),
        Box::new(move |error| match error {
            // Closing the sheet is an AbortError. After any other, no sheet was shown.
            Some(error) if error.name() != "AbortError" => copy(&link, done),
            _ => done(Sent::Shared),
        }),
    );
}

/// Pages served without HTTPS have no clipboard.
pub fn copy(text: &str, done: impl FnOnce(Sent) + 'static) {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return done(Sent::Failed);
    }
    let report =
        move |error: Option<_>| done(if error.is_none() { Sent::Copied } else { Sent::Failed });
    settle(clipboard.write_text(text), Box::new(report));
}

/// Hands `done` the error of a promise that has no value, if there was one.
fn settle(promise: Promise, done: Box<dyn FnOnce(Option<Error>)>) {
    leptos::task::spawn_local(async move { done(promise.await.err().map(JsCast::unchecked_into)) });
}
