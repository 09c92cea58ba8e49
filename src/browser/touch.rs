//! Swipes that turn while the finger moves, several in one stroke. A dragged mouse is a finger too.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, PointerEvent};

use super::listener::{began_in, use_early_listener, use_listener};
use crate::rules::snake::Direction;

#[derive(Clone, Copy)]
struct Stroke {
    finger: i32,
    /// Where the next turn is measured from.
    from: (i32, i32),
    /// How far across the screen the finger landed.
    landed: i32,
    last: Option<Direction>,
}

/// Calls `turn` whenever a finger on `target` sets off in a new direction. It is also told
/// how far across the screen that finger landed. `reach` is how far it must travel. Both are in pixels.
pub fn use_swipes(
    target: &EventTarget,
    reach: impl Fn() -> u8 + 'static,
    turn: impl Fn(Direction, i32) + 'static,
) {
    // One for each finger, so that a palm that lands does not take the thumb's place.
    let strokes = StoredValue::new(Vec::<Stroke>::new());
    let place = |event: &PointerEvent| (event.client_x(), event.client_y());
    use_early_listener(target, "pointerdown", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        let mut strokes = strokes.write_value();
        // The primary finger is the first one down, so all those before it have lifted.
        strokes.retain(|stroke| !event.is_primary() && stroke.finger != event.pointer_id());
        if event.button() == 0 && !began_in(event, "button, a, input") {
            strokes.push(Stroke {
                finger: event.pointer_id(),
                from: place(event),
                landed: event.client_x(),
                last: None,
            });
        }
    });
    use_listener(target, "pointermove", move |event| {
        let event: &PointerEvent = event.unchecked_ref();
        let mut strokes = strokes.write_value();
        // A mouse goes on moving after its button is up.
        strokes.retain(|stroke| stroke.finger != event.pointer_id() || event.buttons() != 0);
        let is_this = |stroke: &&mut Stroke| stroke.finger == event.pointer_id();
        let Some(stroke) = strokes.iter_mut().find(is_this) else { return };
        let to = place(event);
        let (right, down) = (to.0 - stroke.from.0, to.1 - stroke.from.1);
        let Some(way) = direction(right.into(), down.into(), reach().into()) else { return };
        stroke.from = to;
        if stroke.last.replace(way) != Some(way) {
            turn(way, stroke.landed);
        }
    });
}

/// The way that a movement mostly goes, if it is at least `reach` long.
pub(super) fn direction(right: f64, down: f64, reach: f64) -> Option<Direction> {
    let way = match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (right.abs().max(down.abs()) >= reach).then_some(way)
}
