//! Keys, by their position and not by the letter that they type.

use wasm_bindgen::JsCast;
use web_sys::{EventTarget, KeyboardEvent};

use super::listener::{began_in, use_listener};
use crate::snake::Direction;

/// Where keys mean something else than playing.
pub const TYPING: &str = "input, select, textarea, dialog, [contenteditable]";
/// What Space and Enter activate.
const PRESSABLE: &str = "a, button, summary";

/// Hands each press of a key that `read` knows to `act`. Every other key, and every
/// shortcut, stays the browser's. Holding a key down counts as one press.
pub fn use_keys<A>(
    target: &EventTarget,
    read: impl Fn(&str) -> Option<A> + 'static,
    act: impl Fn(A) + 'static,
) {
    use_listener(target, "keydown", move |event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        if let Some(action) = position(event).and_then(|key| read(&key)) {
            event.prevent_default();
            if !event.repeat() {
                act(action);
            }
        }
    });
}

fn position(event: &KeyboardEvent) -> Option<String> {
    let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_typing =
        began_in(event, TYPING) && !(event.code() == "Space" && began_in(event, "[type=range]"));
    if shortcut || event.default_prevented() || is_typing {
        return None;
    }
    // Arrows and Enter go by name, so that those of the number pad work too.
    let name = event.key();
    let key = if name.starts_with("Arrow") || name == "Enter" { name } else { event.code() };
    let presses = (key == "Space" || key == "Enter") && began_in(event, PRESSABLE);
    (!presses).then_some(key)
}

/// Arrows and WASD.
pub fn direction(key: &str) -> Option<Direction> {
    match key {
        "ArrowRight" | "KeyD" => Some(Direction::Right),
        "ArrowDown" | "KeyS" => Some(Direction::Down),
        "ArrowLeft" | "KeyA" => Some(Direction::Left),
        "ArrowUp" | "KeyW" => Some(Direction::Up),
        _ => None,
    }
}
