use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

fn main() {
    mount_to_body(|| view! { <main><App /></main> });
}

#[component]
fn App() -> impl IntoView {
    let volume = RwSignal::new(5);
    let press = move |event: KeyboardEvent| {
        match event.code().as_str() {
            "PageUp" => *volume.write() += 1,
            "KeyM" => volume.set(0),
            _ => return,
        }
        event.prevent_default();
    };
    let keys = window_event_listener(keydown, press);
    on_cleanup(move || keys.remove());
    view! { <p>"Volume: " {volume}</p> }
}
