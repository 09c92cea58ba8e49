//! A game's root element, and which keys and touches are the game's.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, FocusEvent, FocusOptions, MouseEvent, Node, PointerEvent};

use super::{Flow, Phase};
use crate::browser::attention::use_attention;
use crate::browser::clock::{now, use_clock};
use crate::browser::double_press::use_double_presses;
use crate::browser::focus::click;
use crate::browser::gamepad::{Button, use_gamepads};
use crate::browser::keyboard::{TYPING, is_dialog_open, use_keys};
use crate::browser::listener::{began_in, swallow, use_early_listener, use_listener};
use crate::browser::wake_lock::use_wake_lock;
use crate::text::{Phrase, say};

/// A key or a click this soon after the end was still meant for the game.
const ECHO_MS: u32 = 500;
/// So was a tap this soon: the end card has only just come up under the player's thumbs.
const LATE_TAP_MS: f64 = 1000.0;

/// Whether a game is running on the page. The page shares it through context.
#[derive(Clone, Copy, Default)]
pub struct Playing(pub RwSignal<bool>);

#[derive(Clone, Copy)]
pub struct Root {
    element: NodeRef<Div>,
    /// What has the focus during play.
    keys: NodeRef<Div>,
    /// A game that is the whole page takes keys at once; any other, only while focused.
    whole_page: bool,
}

impl Root {
    pub fn new(whole_page: bool) -> Self {
        Self { element: NodeRef::new(), keys: NodeRef::new(), whole_page }
    }

    /// Calls `listen` once the element exists, with it and with the target for keys.
    pub fn wire(self, listen: impl Fn(&EventTarget, &EventTarget) + 'static) {
        Effect::new(move || match self.element.get() {
            Some(element) if self.whole_page => listen(&element, &window()),
            Some(element) => listen(&element, &element),
            None => {}
        });
    }

    /// Hands `press` each button of a gamepad, whenever the keys would be this game's.
    pub fn wire_gamepads(self, press: impl Fn(usize, Button) + Copy + Send + Sync + 'static) {
        let has_focus = move || {
            self.element
                .get_untracked()
                .is_some_and(|game| game.matches(":focus-within") == Ok(true))
        };
        self.wire(move |_, _| {
            use_gamepads(move |place, button| {
                let is_ours = if self.whole_page { !is_dialog_open() } else { has_focus() };
                if is_ours {
                    press(place, button);
                }
            });
        });
    }

    pub fn focus(self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(Some(element)) = self.keys.try_get_untracked() {
            let _ = element.focus_with_options(&options);
        }
    }

    fn holds(self, target: Option<EventTarget>) -> bool {
        let node = target.as_ref().and_then(|target| target.dyn_ref::<Node>());
        self.element.try_get_untracked().flatten().is_none_or(|element| element.contains(node))
    }
}

/// The keys and buttons that start and pause a game, and the pause for a player who looks away.
pub fn use_pauses(root: Root, flow: Flow) {
    let read = move |key: &str| -> Option<fn(Flow)> {
        let phase = flow.phase.get_untracked();
        match key {
            "Space" => Some(Flow::toggle),
            "KeyP" if phase.is_running() || phase == Phase::Paused => Some(Flow::toggle),
            "KeyR" if phase.is_ended() => Some(Flow::start),
            "Enter" => Some(Flow::start),
            _ => None,
        }
    };
    root.wire(move |_, keys| {
        use_attention(TYPING, move || flow.pause());
        use_keys(keys, read, move |act| act(flow));
    });
    root.wire_gamepads(move |_, button| {
        // Like Enter, it follows a link on the card that has the focus.
        if button == Button::Confirm && !click(".card a:focus") {
            flow.toggle();
        }
    });
}

/// The root element, round whatever is `inside`. `game` is the value of `data-game`, and `status`
/// what a screen reader hears.
pub fn game_root(
    root: Root,
    flow: Flow,
    (game, name): (&'static str, Phrase),
    status: impl Fn() -> String + Send + Sync + 'static,
    inside: impl IntoView,
) -> impl IntoView {
    let playing = use_context::<Playing>();
    use_clock(Memo::new(move |_| flow.just_ended.get().then_some(ECHO_MS)), move || {
        flow.just_ended.set(false)
    });
    root.wire(move |element, _| {
        use_touches(element, flow);
        use_late_taps(element, flow);
        // GameBox's own page does this for all that is on it.
        if playing.is_none() {
            use_double_presses(element);
        }
    });
    // The card's buttons go when the game runs, and must not take the focus with them.
    let running = Memo::new(move |_| flow.phase.get().is_running());
    Effect::new(move || {
        if let Some(Playing(playing)) = playing.filter(|_| running.get()) {
            playing.set(true);
            on_cleanup(move || playing.set(false));
        }
        if running.get() {
            root.focus();
            use_wake_lock();
            // From a caret that a click left behind, Chrome would walk every cell in every frame.
            if let Ok(Some(selection)) = window().get_selection() {
                let _ = selection.remove_all_ranges();
            }
        }
    });
    view! {
        <div
            class="game"
            node_ref=root.element
            data-game=game
            data-state=move || flow.phase.get().name()
            tabindex="-1"
            // After a real click, Space must pause the game, not press that button again.
            on:click=move |event: MouseEvent| {
                if event.detail() > 0 && !began_in(&event, "input") {
                    root.focus();
                }
            }
            on:focusout=move |event: FocusEvent| {
                if !root.whole_page && !root.holds(event.related_target()) {
                    flow.pause();
                }
            }
        >
            // A screen reader hands its keys to an application, but cannot read what is inside one.
            <div class="keys" node_ref=root.keys role="application" aria-label=say(name) tabindex=if root.whole_page { "-1" } else { "0" }></div>
            {inside}
            <p class="unseen" role="status" prop:textContent=status></p>
        </div>
    }
}

/// A finger that landed before the end, or just after, presses nothing on the end card.
fn use_late_taps(element: &EventTarget, flow: Flow) {
    let (ended_at, landed_at) = (StoredValue::new(f64::MIN), StoredValue::new(None));
    Effect::new(move || {
        if flow.just_ended.get() {
            ended_at.set_value(now());
        }
    });
    use_early_listener(element, "pointerdown", move |event| {
        let is_finger = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
        landed_at.set_value(is_finger.then(now));
    });
    // The first of these would give a text box the focus.
    for name in ["mousedown", "click"] {
        use_early_listener(element, name, move |event| {
            let is_late =
                landed_at.get_value().is_some_and(|then| then < ended_at.get_value() + LATE_TAP_MS);
            let is_key = event.unchecked_ref::<MouseEvent>().detail() == 0;
            if is_late && !is_key && began_in(event, ".card:has(.outcome)") {
                swallow(event);
            }
        });
    }
}

fn use_touches(element: &EventTarget, flow: Flow) {
    // A swipe that steers must not also turn the slide that the game is embedded in.
    for name in ["touchstart", "touchmove", "pointerdown", "pointermove"] {
        use_listener(element, name, move |event| {
            if flow.phase.get_untracked().is_running() {
                event.stop_propagation();
            }
        });
    }
}
