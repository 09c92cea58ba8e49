//! Event listeners that end with their component.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget};

/// Listens to `target` until the calling component is removed.
pub fn use_listener(target: &EventTarget, name: &'static str, handle: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(target, name, options, handle);
    hold(listener);
}

/// Drops `resource` when the calling component is removed.
pub fn hold<T: 'static>(resource: T) {
    let held = StoredValue::new_local(resource);
    on_cleanup(move || held.dispose());
}

/// Whether an event began in an element that matches `selector`, shadow roots included.
pub fn began_in(event: &Event, selector: &str) -> bool {
    let element = event.composed_path().get(0).dyn_into::<Element>();
    element.is_ok_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}
