//! Which key or finger steers which snake.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::browser::keyboard::{direction, use_keys};
use crate::browser::touch::use_swipes;
use crate::components::round::Root;
use crate::components::round::frame::Hint;
use crate::games::snake::pad::Pad;
use crate::rules::duel::Side;
use crate::rules::snake::Direction;
use crate::text::{self, say};

/// Who steers from this device.
#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    /// Two people: WASD and the left half against every other key and the right half.
    Shared,
    /// One person, with every key and all of the screen.
    Only(Side),
    Watching,
}

impl Controls {
    fn side(self, is_left: bool) -> Option<Side> {
        match self {
            Self::Shared => Some(if is_left { Side::One } else { Side::Two }),
            Self::Only(side) => Some(side),
            Self::Watching => None,
        }
    }

    /// How this side is steered, for its label on the board.
    pub(super) fn label(self, side: Side) -> Option<Hint> {
        let (with_keys, with_touch) = match self {
            Self::Shared => [(text::WASD, text::LEFT_HALF), (text::ARROWS, text::RIGHT_HALF)][side],
            Self::Only(own) if own == side => (text::YOU, text::YOU),
            _ => return None,
        };
        Some(Hint { with_keys, with_touch })
    }

    /// What stands under the board.
    pub(super) fn view(self, steer: impl Fn(Side, Direction) + Copy + Send + 'static) -> AnyView {
        let hint = |with_keys, with_touch| Hint { with_keys, with_touch }.view("hint");
        let half = |class| view! { <p class=class>{say(text::SWIPE_HERE)}</p> };
        match self {
            Self::Shared => (
                hint(text::DUEL_HINT_KEYS, text::DUEL_RULE),
                view! { <div class="pad halves" aria-hidden="true">{half("one")} {half("two")}</div> },
            ).into_any(),
            Self::Only(side) => (
                hint(text::DUEL_RULE, text::DUEL_RULE),
                view! { <Pad steer=move |way| steer(side, way) /> },
            ).into_any(),
            Self::Watching => {
                (hint(text::WATCHING, text::WATCHING), view! { <div class="pad"></div> }).into_any()
            }
        }
    }
}

pub(super) fn use_steering(
    root: Root,
    controls: Signal<Controls>,
    steer: impl Fn(Side, Direction) + Copy + 'static,
) {
    let steer = move |way, is_left| {
        if let Some(side) = controls.get_untracked().side(is_left) {
            steer(side, way);
        }
    };
    let read = |key: &str| Some((direction(key)?, ["KeyW", "KeyA", "KeyS", "KeyD"].contains(&key)));
    root.wire(move |element, keys| {
        use_keys(keys, read, move |(way, is_left)| steer(way, is_left));
        let game = element.unchecked_ref::<Element>().clone();
        use_swipes(element, move |way, landed| {
            let bounds = game.get_bounding_client_rect();
            steer(way, f64::from(landed) < bounds.x() + bounds.width() / 2.0);
        });
    });
}
