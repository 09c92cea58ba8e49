//! Asks `boot.js` for the bundle that has everything.

use leptos::prelude::*;
use web_sys::Event;

use super::listener::use_listener;

/// When it arrives it takes over the page. If it cannot be fetched, `failed` is called instead.
pub fn use_full_bundle(failed: impl Fn() + 'static) {
    use_listener(&window(), "gamebox-bundle-failed", move |_| failed());
    let _ = Event::new("gamebox-bundle-wanted").and_then(|wish| window().dispatch_event(&wish));
}
