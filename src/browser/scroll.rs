//! The reader's place on a page whose text is fetched. After Back the browser would return to it
//! by itself, but it tries while the page is still empty.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::listener::use_listener;
use super::{fresh_seed, tab};

/// Returns to where this step of the history was left. A link makes a new step, which has no place.
pub fn use_kept_scroll() {
    // Another part of the page may have put a mark of its own on the step.
    if let Ok(history) = window().history()
        && history.state().is_ok_and(|state| state.is_null())
    {
        let _ = history.replace_state(&JsValue::from(fresh_seed()), "");
    }
    let Some(step) = current_step() else { return };
    let name = format!("scroll.{step}");
    if let Some(top) = tab::load(&name).and_then(|top| top.parse::<u32>().ok()) {
        // An effect waits until the text is on the page.
        Effect::new(move || window().scroll_to_with_x_and_y(0.0, top.into()));
    }
    use_listener(&window(), "scroll", move |_| {
        // The next page may be scrolled to its own place before this one has gone.
        if current_step() == Some(step) {
            tab::save(&name, &(window().scroll_y().unwrap_or_default() as u32).to_string());
        }
    });
}

fn current_step() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}
