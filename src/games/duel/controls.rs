//! Which key or finger steers which snake.

use leptos::prelude::*;

use crate::components::round::frame::Hint;
use crate::games::snake::pad::Pad;
use crate::rules::duel::Side;
use crate::rules::snake::Direction;
use crate::text::{self, say};

/// Who steers from this device.
#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    /// Two people: WASD, the left half and the first gamepad against all the rest.
    Shared,
    /// One person, with every key and all of the screen.
    Only(Side),
    Watching,
}

impl Controls {
    /// The side that is steered by what would be this one's controls, if two people played.
    pub(super) fn side(self, shared: Side) -> Option<Side> {
        match self {
            Self::Shared => Some(shared),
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
