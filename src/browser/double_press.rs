//! A button may go at the first half of a double tap or click. The second half was still meant
//! for it, and not for the game or the button that has taken its place.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, MouseEvent, PointerEvent};

use super::clock::now;
use super::listener::{began_in, origin, swallow, use_early_listener};

/// How soon the second half follows, and how far away it may land, in pixels.
const GAP_MS: f64 = 500.0;
const REACH: i32 = 24;
/// Where every press counts, however quick, and so begins no double press.
const CONTROLS: &str = ".stage, .pad";

/// A click on a button or a link.
struct Click {
    button: Element,
    time: f64,
    x: i32,
    y: i32,
}

impl Click {
    fn is_followed_by(&self, press: &PointerEvent) -> bool {
        let distance = (press.client_x() - self.x).abs().max((press.client_y() - self.y).abs());
        now() - self.time < GAP_MS && distance < REACH
    }
}

/// Prevents the default of a second half's `pointerdown`, and lets nothing hear of its click.
pub fn use_double_presses(target: &EventTarget) {
    let (last, is_second) = (StoredValue::new_local(None::<Click>), StoredValue::new(false));
    use_early_listener(target, "pointerdown", move |event| {
        let press: &PointerEvent = event.unchecked_ref();
        let follows = last.read_value().as_ref().is_some_and(|last| last.is_followed_by(press));
        let is_on_controls = began_in(event, CONTROLS);
        if follows && is_on_controls {
            event.prevent_default();
        }
        // Every browser counts a mouse's clicks itself, in `detail`.
        is_second.set_value(follows && (is_on_controls || press.pointer_type() != "mouse"));
    });
    use_early_listener(target, "click", move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        // A key's click has a `detail` of 0.
        let Some(button) = origin(event, "button, a").filter(|_| click.detail() > 0) else {
            return;
        };
        if began_in(event, CONTROLS) {
            if is_second.get_value() {
                swallow(event);
            }
            return;
        }
        let has_taken_its_place = |last: &Click| {
            last.button != button && (began_in(event, ".card") || !last.button.is_connected())
        };
        let is_double = is_second.get_value() || click.detail() > 1;
        if is_double && last.read_value().as_ref().is_some_and(has_taken_its_place) {
            swallow(event);
        }
        let (x, y) = (click.client_x(), click.client_y());
        last.set_value(Some(Click { button, time: now(), x, y }));
    });
}
