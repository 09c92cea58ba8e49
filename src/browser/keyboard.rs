//! Who owns a key. In order: the browser's shortcuts, an open dialog, a field, a focused button,
//! and then the game. A key that the game takes goes no further.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent};

use super::listener::{began_in, use_listener};
use crate::rules::snake::Direction;

/// Where keys mean something else than playing.
pub const TYPING: &str = "input, select, textarea, dialog, [contenteditable]";
/// What Space and Enter activate.
const PRESSABLE: &str = "a, button, summary";

/// Hands each press of a key that `read` knows to `act`. Holding a key down counts as one press.
pub fn use_keys<A>(
    target: &EventTarget,
    read: impl Fn(&str) -> Option<A> + Clone + 'static,
    act: impl Fn(A) + 'static,
) {
    let claim = move |event: &Event| {
        let key = position(event.unchecked_ref())?;
        let presses = (key == "Space" || key == "Enter") && began_in(event, PRESSABLE);
        let action = read(&key)?;
        event.stop_propagation();
        (!presses).then_some(action)
    };
    // Some slide decks turn the page as the key comes up.
    let release = claim.clone();
    use_listener(target, "keyup", move |event| drop(release(event)));
    use_listener(target, "keydown", move |event| {
        if let Some(action) = claim(event) {
            event.prevent_default();
            if !event.unchecked_ref::<KeyboardEvent>().repeat() {
                act(action);
            }
        }
    });
}

/// Whether this event reached the window while one of the page's dialogs is open, wherever the focus is.
pub fn is_behind_dialog(event: &Event) -> bool {
    let is_page_wide = event.current_target().as_ref() == Some(&window());
    is_page_wide && is_dialog_open()
}

pub fn is_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

/// A key by its position, and not by the letter that it types.
fn position(event: &KeyboardEvent) -> Option<String> {
    let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_typing =
        began_in(event, TYPING) && !(event.code() == "Space" && began_in(event, "[type=range]"));
    if shortcut || event.default_prevented() || is_typing || is_behind_dialog(event) {
        return None;
    }
    Some(key_name(event))
}

/// Arrows and Enter go by name, so that those of the number pad work too.
pub fn key_name(event: &KeyboardEvent) -> String {
    let name = event.key();
    if name.starts_with("Arrow") || name == "Enter" { name } else { event.code() }
}

/// Arrows, WASD, HJKL and the number pad.
pub fn direction(key: &str) -> Option<Direction> {
    match key {
        "ArrowRight" | "KeyD" | "KeyL" | "Numpad6" => Some(Direction::Right),
        "ArrowDown" | "KeyS" | "KeyJ" | "Numpad2" => Some(Direction::Down),
        "ArrowLeft" | "KeyA" | "KeyH" | "Numpad4" => Some(Direction::Left),
        "ArrowUp" | "KeyW" | "KeyK" | "Numpad8" => Some(Direction::Up),
        _ => None,
    }
}
