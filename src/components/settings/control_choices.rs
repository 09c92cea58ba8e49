//! The part of the settings dialog that says how the player steers.

use leptos::prelude::*;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent};

use super::Settings;
use super::controls::{KEY_ORDER, PADS, STEERINGS, SWIPES, is_free};
use super::picker::{Choice, Tile, drawn};
use crate::browser::keyboard::key_name;
use crate::browser::listener::swallow;
use crate::text::{self, Phrase, fill, say};

const FOUR_WAYS: &str = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";
const TWO_TURNS: &str = "M12 21v-8q0-5-5-5H3M12 13q0-5 5-5h4M6 5L3 8l3 3M18 5l3 3-3 3";
const FINGER: &str = "M11 21l-4-6q1-3 4 0V5q1.5-2 3 0v6q8 0 6 10";
const PAD: &str = "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z";
const NO_PAD: &str = "M9 3h6v6h6v6h-6v6H9v-6H3V9h6zM3 21L21 3";
const STROKES: [&str; 3] = ["M9 12h6l-2-2v4l2-2", "M6 12h12l-3-3v6l3-3", "M2 12h20l-4-4v8l4-4"];

#[component]
pub fn ControlChoices() -> impl IntoView {
    let options = Settings::shared().options;
    let steering = Signal::derive(move || {
        STEERINGS[usize::from(options.read().controls.is_relative)].to_owned()
    });
    let pad = Signal::derive(move || options.read().controls.pad.to_owned());
    let swipe = Signal::derive(move || options.read().controls.swipe.0.to_owned());
    let steerings =
        tiles(STEERINGS, [text::FOUR_WAYS, text::LEFT_AND_RIGHT], [FOUR_WAYS, TWO_TURNS]);
    let pads =
        tiles(PADS, [text::ON_TOUCH_SCREENS, text::ALWAYS, text::NEVER], [FINGER, PAD, NO_PAD]);
    let swipes =
        tiles(SWIPES.map(|swipe| swipe.0), [text::SHORT, text::SPEED_NORMAL, text::LONG], STROKES);
    view! {
        <Choice name="steering" label=say(text::STEERING) value=steering tiles=steerings />
        <Choice name="pad" label=say(text::ARROW_PAD) value=pad tiles=pads />
        <Choice name="swipe" label=say(text::SWIPE_LENGTH) value=swipe tiles=swipes />
        <OwnKeys />
    }
}

fn tiles<const N: usize>(
    values: [&str; N],
    names: [Phrase; N],
    pictures: [&'static str; N],
) -> Vec<Tile> {
    (0..N)
        .map(|place| Tile::new(values[place], say(names[place]), drawn(pictures[place])))
        .collect()
}

/// One button, which asks for the four keys in turn.
#[component]
fn OwnKeys() -> impl IntoView {
    let settings = Settings::shared();
    let keys = move || settings.options.read().controls.keys.clone();
    // The keys so far, while it is asking.
    let chosen = RwSignal::new(None::<Vec<String>>);
    let is_refused = RwSignal::new(false);
    let take = move |event: KeyboardEvent| {
        let key = key_name(&event);
        let Some(mut so_far) = chosen.get().filter(|_| key != "Tab" && !event.repeat()) else {
            return;
        };
        swallow(&event);
        is_refused.set(!is_free(&key, &so_far));
        if key == "Escape" {
            chosen.set(None);
        } else if !is_refused.get() {
            so_far.push(key);
            let is_whole = so_far.len() == KEY_ORDER.len();
            if is_whole {
                settings.choose("keys", &so_far.join("-"));
            }
            chosen.set((!is_whole).then_some(so_far));
        }
    };
    let ask = move |event: MouseEvent| {
        // Safari gives a clicked button no focus, and so no keys.
        let _ = event_target::<HtmlElement>(&event).focus();
        is_refused.set(false);
        chosen.set(Some(Vec::new()));
    };
    let status = move || match chosen.get() {
        Some(so_far) => {
            let prompt = if is_refused.get() { text::KEY_IS_TAKEN } else { text::PRESS_KEY_FOR };
            fill(prompt, &[&text::direction_name(KEY_ORDER[so_far.len()])])
        }
        None => {
            let pair = |(&way, key): (_, String)| {
                format!("{}\u{a0}{}", text::direction_name(way), key.trim_start_matches("Key"))
            };
            KEY_ORDER.iter().zip(keys()).map(pair).collect::<Vec<_>>().join(" · ")
        }
    };
    view! {
        <div class="row own-keys">
            <button on:click=ask on:keydown=take on:blur=move |_| _ = chosen.try_set(None)>{say(text::CHOOSE_KEYS)}</button>
            <button hidden=move || keys().is_empty() on:click=move |_| settings.forget(&["keys"])>{say(text::FORGET_KEYS)}</button>
            <p aria-live="polite" prop:textContent=status></p>
        </div>
    }
}
