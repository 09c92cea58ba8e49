//! Every page. It is loaded when the visitor leaves the first one, and takes over from it.

use gamebox::pages::{FULL, HANDOVER, mount};
use leptos::prelude::window;
use web_sys::Event;

fn main() {
    let _ = Event::new(HANDOVER).and_then(|event| window().dispatch_event(&event));
    std::mem::forget(mount(FULL));
}
