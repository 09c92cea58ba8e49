//! Shakes the phone.

use js_sys::Reflect;
use leptos::prelude::*;

/// Safari and Firefox cannot.
pub fn can_vibrate() -> bool {
    Reflect::get(&window().navigator(), &"vibrate".into()).is_ok_and(|found| found.is_function())
}

pub fn vibrate(millis: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(millis);
    }
}
