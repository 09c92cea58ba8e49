//! Keeps the keyboard's place when the button that was pressed goes away.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

/// Focuses the page's main button each time `screen` swaps the page's content.
pub fn use_refocus(screen: impl Track + 'static) {
    let refocus = |_: &(), _: Option<&()>, _| {
        let button = document().query_selector("main .primary").ok()??;
        button.unchecked_ref::<HtmlElement>().focus().ok()
    };
    Effect::watch(move || screen.track(), refocus, false);
}

/// After a real click on a button, Space belongs to the game, not to that button.
pub fn release_focus(click: &MouseEvent) {
    if let Some(button) = click.current_target().filter(|_| click.detail() > 0) {
        let _ = button.unchecked_ref::<HtmlElement>().blur();
    }
}
