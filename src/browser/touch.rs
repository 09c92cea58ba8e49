//! Swipes that turn while the finger moves, several in one stroke.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, PointerEvent};

use super::listener::{began_in, use_listener};
use crate::snake::Direction;

/// Pixels that a finger travels before it has turned.
const REACH: i32 = 18;

#[derive(Clone, Copy)]
struct Stroke {
    finger: i32,
    /// Where the next turn is measured from.
    from: (i32, i32),
    last: Option<Direction>,
}

/// Calls `turn` whenever a finger on `target` sets off in a new direction.
pub fn use_swipes(target: &EventTarget, turn: impl Fn(Direction) + 'static) {
    let stroke = StoredValue::new(None::<Stroke>);
    let place = |event: &PointerEvent| (event.client_x(), event.client_y());
    use_listener(target, "pointerdown", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        let swipes = event.pointer_type() != "mouse" && !began_in(event, "button, a, input");
        let begun = Stroke { finger: event.pointer_id(), from: place(event), last: None };
        stroke.set_value(swipes.then_some(begun));
    });
    use_listener(target, "pointermove", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        let pressed = |stroke: &Stroke| stroke.finger == event.pointer_id() && event.buttons() != 0;
        let Some(before) = stroke.get_value().filter(pressed) else { return };
        let to = place(event);
        let Some(way) = direction(to.0 - before.from.0, to.1 - before.from.1) else { return };
        stroke.set_value(Some(Stroke { from: to, last: Some(way), ..before }));
        if before.last != Some(way) {
            turn(way);
        }
    });
}

fn direction(right: i32, down: i32) -> Option<Direction> {
    let way = match (right.abs() > down.abs(), right > 0, down > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (right.abs().max(down.abs()) >= REACH).then_some(way)
}
