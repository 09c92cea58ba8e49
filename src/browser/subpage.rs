//! A screen inside a page, such as the editor's trial, from which the browser's Back returns.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::focus::focus;
use super::fresh_seed;
use super::listener::use_listener;

#[derive(Clone, Copy)]
pub struct Subpage {
    is_on: RwSignal<bool>,
    /// The state of its step in the history. A page that begins again has another, and so does
    /// not take a step that is left over for its own.
    mark: u32,
}

/// `origin` selects the button that leads there, which gets the focus back.
pub fn use_subpage(origin: &'static str) -> Subpage {
    let (is_on, mark) = (RwSignal::new(false), fresh_seed());
    use_listener(&window(), "popstate", move |_| {
        let is_there =
            window().history().and_then(|history| history.state()).is_ok_and(|state| state == mark);
        if is_there != is_on.get_untracked() {
            is_on.set(is_there);
        }
    });
    Effect::watch(
        move || is_on.get(),
        move |&is_on, _, _| focus(if is_on { "main .primary" } else { origin }),
        false,
    );
    Subpage { is_on, mark }
}

impl Subpage {
    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn enter(self) {
        let _ = window()
            .history()
            .and_then(|history| history.push_state(&JsValue::from(self.mark), ""));
        self.is_on.set(true);
    }

    pub fn leave(self) {
        let _ = window().history().and_then(|history| history.back());
        self.is_on.set(false);
    }
}
