//! Every way to steer a snake: keys, swipes, a dragged mouse, the pad and gamepads.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::browser::gamepad::Button;
use crate::browser::keyboard::{direction, use_keys};
use crate::browser::touch::use_swipes;
use crate::components::round::Root;
use crate::components::settings::Settings;
use crate::rules::duel::Side;
use crate::rules::snake::Direction;

/// Calls `steer` with each direction that is asked for. Where two people play, its side is the first
/// for WASD, the left half of the screen and the first gamepad. `facing` is the way that side's snake
/// will face after its waiting turns. Returns what a press of the pad does.
pub fn use_steering(
    root: Root,
    is_for_two: impl Fn() -> bool + Copy + 'static,
    facing: impl Fn(Side) -> Direction + Copy + Send + Sync + 'static,
    steer: impl Fn(Side, Direction) + Copy + Send + Sync + 'static,
) -> impl Fn(Side, Direction) + Copy + Send + Sync {
    let options = Settings::shared().options;
    let side = |is_first| if is_first { Side::One } else { Side::Two };
    let press = move |side, arrow: Direction| {
        let is_relative = options.read_untracked().controls.is_relative;
        let way = if is_relative { facing(side).turned(arrow) } else { Some(arrow) };
        if let Some(way) = way {
            steer(side, way);
        }
    };
    let read = move |key: &str| {
        let is_wasd = ["KeyW", "KeyA", "KeyS", "KeyD"].contains(&key);
        // One player's own keys must not take away the other's.
        let own =
            options.read_untracked().controls.own_key(key).filter(|_| !(is_wasd && is_for_two()));
        Some((side(is_wasd), own.or(direction(key))?))
    };
    root.wire(move |element, keys| {
        use_keys(keys, read, move |(side, arrow)| press(side, arrow));
        let game = element.unchecked_ref::<Element>().clone();
        let reach = move || options.read_untracked().controls.swipe.1;
        // A stroke points where the snake should go, so it is never relative.
        use_swipes(element, reach, move |way, landed| {
            let bounds = game.get_bounding_client_rect();
            steer(side(f64::from(landed) < bounds.x() + bounds.width() / 2.0), way);
        });
    });
    root.wire_gamepads(move |place, button| {
        if let Button::Arrow(arrow) = button {
            press(side(place == 0), arrow);
        }
    });
    press
}
