//! A screen inside a page, such as the editor's trial, from which the browser's Back returns.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::focus::focus;
use super::listener::use_listener;

/// Marks the detour's step in the history.
const MARK: &str = "detour";

#[derive(Clone, Copy)]
pub struct Detour(RwSignal<bool>);

/// `origin` selects the button that leads there, which gets the focus back.
pub fn use_detour(origin: &'static str) -> Detour {
    let is_on = RwSignal::new(false);
    // After a reload the page begins again, on a step that is no longer the detour.
    let _ = window().history().and_then(|history| history.replace_state(&JsValue::NULL, ""));
    use_listener(&window(), "popstate", move |_| {
        let is_there =
            window().history().and_then(|history| history.state()).is_ok_and(|state| state == MARK);
        if is_there != is_on.get_untracked() {
            is_on.set(is_there);
        }
    });
    Effect::watch(
        move || is_on.get(),
        move |&is_on, _, _| focus(if is_on { "main .primary" } else { origin }),
        false,
    );
    Detour(is_on)
}

impl Detour {
    pub fn is_on(self) -> bool {
        self.0.get()
    }

    pub fn enter(self) {
        let _ = window().history().and_then(|history| history.push_state(&JsValue::from(MARK), ""));
        self.0.set(true);
    }

    pub fn leave(self) {
        let _ = window().history().and_then(|history| history.back());
        self.0.set(false);
    }
}
