//! The first page alone: as little as possible to download before a game.

use gamebox::pages::{FIRST, HANDOVER, mount};
use gloo_events::EventListener;
use leptos::prelude::window;

fn main() {
    let app = mount(FIRST);
    EventListener::once(&window(), HANDOVER, move |_| drop(app)).forget();
}
