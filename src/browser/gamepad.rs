//! Gamepads. A browser sends no event for a press, so they are read before each picture.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::clock::use_frames;
use super::listener::use_listener;
use crate::rules::snake::Direction;

/// How far a stick leans before it counts, from 0 to 1.
const LEAN: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    /// On the D-pad or the left stick.
    Arrow(Direction),
    /// The lowest face button, or Start.
    Confirm,
    /// The face button on the right.
    Back,
}

/// Their places in the standard layout.
const BUTTONS: [(u32, Button); 7] = [
    (0, Button::Confirm),
    (1, Button::Back),
    (9, Button::Confirm),
    (12, Button::Arrow(Direction::Up)),
    (13, Button::Arrow(Direction::Down)),
    (14, Button::Arrow(Direction::Left)),
    (15, Button::Arrow(Direction::Right)),
];

/// Calls `press` as a button goes down, with its gamepad's place among those that are connected.
/// While there is none, nothing runs.
pub fn use_gamepads(press: impl Fn(usize, Button) + Send + Sync + 'static) {
    let is_any_connected = RwSignal::new(!connected().is_empty());
    for name in ["gamepadconnected", "gamepaddisconnected"] {
        use_listener(&window(), name, move |_| is_any_connected.set(!connected().is_empty()));
    }
    let held_before = StoredValue::new(held());
    use_frames(is_any_connected.into(), move |_| {
        let (before, now) = (held_before.get_value(), held());
        held_before.set_value(now.clone());
        for (place, button) in now.into_iter().filter(|down| !before.contains(down)) {
            press(place, button);
        }
    });
}

/// A page that may not use gamepads has none.
fn connected() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().filter(|slot| slot.is_truthy()).map(JsCast::unchecked_into).collect()
}

fn held() -> Vec<(usize, Button)> {
    let mut held = Vec::new();
    for (place, gamepad) in connected().iter().enumerate() {
        for (index, button) in BUTTONS {
            let state = gamepad.buttons().get(index);
            if state.is_truthy() && state.unchecked_into::<GamepadButton>().pressed() {
                held.push((place, button));
            }
        }
        let [right, down] = [0, 1].map(|axis| gamepad.axes().get(axis).as_f64().unwrap_or(0.0));
        held.extend(
            super::touch::direction(right, down, LEAN).map(|way| (place, Button::Arrow(way))),
        );
    }
    held
}
