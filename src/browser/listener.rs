//! Event listeners that end with their component.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget};

/// Listens to `target` until the calling component is removed.
pub fn use_listener(target: &EventTarget, name: &'static str, handle: impl Fn(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(target, name, options, handle);
    hold(listener);
}

/// The same, before anything inside `target` hears of the event.
pub fn use_early_listener(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&Event) + 'static,
) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    hold(EventListener::new_with_options(target, name, options, handle));
}

/// Keeps an event from the elements that it has yet to reach, and from doing anything itself.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// Drops `resource` when the calling component is removed.
pub fn hold<T: 'static>(resource: T) {
    let held = StoredValue::new_local(resource);
    on_cleanup(move || held.dispose());
}

/// Whether an event began in an element that matches `selector`, shadow roots included.
pub fn began_in(event: &Event, selector: &str) -> bool {
    origin(event, selector).is_some()
}

/// That element.
pub fn origin(event: &Event, selector: &str) -> Option<Element> {
    event.composed_path().get(0).dyn_into::<Element>().ok()?.closest(selector).ok()?
}
