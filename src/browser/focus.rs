//! Keeps the keyboard's place, and keeps the mouse from moving it.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::listener::{began_in, origin, use_early_listener};

thread_local! {
    static REMEMBERED: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Clicks the first element that matches, and says whether there was one.
pub fn click(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.inspect(|element| element.unchecked_ref::<HtmlElement>().click()).is_some()
}

/// Notes which field has the focus, before it is built anew.
pub fn remember_focus() {
    REMEMBERED.set(document().active_element().map(|field| field.id()).unwrap_or_default());
}

/// Gives the focus to the field that has taken that one's place, if it is there yet.
pub fn restore_focus() {
    let field = REMEMBERED.with_borrow(|id| document().get_element_by_id(id));
    if let Some(field) = field {
        REMEMBERED.take();
        let _ = field.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Brings an element to the middle of the screen.
pub fn scroll_to(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// After a real click on a button, Space belongs to the game, not to that button.
/// Dialogs and pages to read have no such use for Space, so there the focus stays,
/// as it does in the X-ray's tree, where it lights cells up.
pub fn use_loose_buttons() {
    use_early_listener(&document(), "click", |click| {
        let is_real = click.unchecked_ref::<MouseEvent>().detail() > 0;
        if let Some(button) = origin(click, "button")
            .filter(|_| is_real && !began_in(click, "dialog, .document, .tree"))
        {
            let _ = button.unchecked_ref::<HtmlElement>().blur();
        }
    });
}
