//! What surrounds any game: the score, the start and end cards, pausing and focus.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, FocusEvent, FocusOptions, MouseEvent, Node};

use super::best::Best;
use super::{Flow, Phase};
use crate::browser::attention::use_attention;
use crate::browser::keyboard::use_keys;
use crate::browser::listener::began_in;
use crate::components::settings::Settings;
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, Phrase, fill, say};

/// A game's root element, and how far its keys reach.
#[derive(Clone, Copy)]
pub struct Root {
    element: NodeRef<Div>,
    /// A game that is the whole page takes keys at once; any other, only while focused.
    whole_page: bool,
}

impl Root {
    pub fn new(whole_page: bool) -> Self {
        Self { element: NodeRef::new(), whole_page }
    }

    /// Calls `listen` once the element exists, with it and with the target for keys.
    pub fn wire(self, listen: impl Fn(&EventTarget, &EventTarget) + 'static) {
        Effect::new(move || match self.element.get() {
            Some(element) if self.whole_page => listen(&element, &window()),
            Some(element) => listen(&element, &element),
            None => {}
        });
    }

    fn focus(self) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        if let Some(Some(element)) = self.element.try_get_untracked() {
            let _ = element.focus_with_options(&options);
        }
    }

    fn holds(self, target: Option<EventTarget>) -> bool {
        let node = target.as_ref().and_then(|target| target.dyn_ref::<Node>());
        self.element.try_get_untracked().flatten().is_none_or(|element| element.contains(node))
    }
}

#[component]
pub fn Frame(
    /// The value of `data-game`.
    game: &'static str,
    name: Phrase,
    root: Root,
    flow: Flow,
    best: Option<Best>,
    /// Why the game ended, once it has.
    ending: Signal<Option<Phrase>>,
    /// Whether the card stands in the upper half, to leave the lower in view.
    card_above: Signal<bool>,
    /// What a screen reader hears while the game runs.
    commentary: Signal<String>,
    /// More for the card to offer.
    offers: ViewFn,
    /// Controls under the stage.
    controls: ViewFn,
    children: Children,
) -> impl IntoView {
    let phase = flow.phase;
    let running = Memo::new(move |_| phase.get().is_running());
    use_controls(root, flow);
    let headline = move || ending.get().or((phase.get() == Phase::Paused).then_some(text::PAUSED));
    let is_new_best = move || phase.get().is_ended() && best.is_some_and(|best| best.is_new.get());
    let status = move || match headline() {
        Some(headline) => {
            let praise = if is_new_best() { say(text::NEW_BEST) } else { "" };
            fill(text::STATUS, &[&say(headline), &flow.score.get(), &praise])
        }
        None if running.get() => commentary.get(),
        None => String::new(),
    };
    let card = move || {
        let can_start = flow.again.is_some() || !phase.get().is_ended();
        let label = if phase.get() == Phase::Paused { text::RESUME } else { text::START };
        let start = move |_| {
            root.focus();
            flow.start();
        };
        let start = view! { <button class="primary" on:click=start>{say(label)}</button> };
        // Read here, since a memo never forgets a reader that goes with its card.
        let above = card_above.get();
        view! {
            <div class="card" class:above=above>
                {headline().map(|headline| view! { <h2>{say(headline)}</h2> })}
                {is_new_best().then(|| view! { <p class="new-best">{say(text::NEW_BEST)}</p> })}
                <div class="actions">{can_start.then_some(start)} {offers.run()}</div>
            </div>
        }
    };
    view! {
        <div
            class="game"
            node_ref=root.element
            data-game=game
            data-state=move || phase.get().name()
            role="application"
            aria-label=say(name)
            tabindex=if root.whole_page { "-1" } else { "0" }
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
            <Scores flow best running />
            <div class="stage">
                {children()}
                {move || (phase.get() == Phase::Beat).then(|| view! { <p class="beat">{say(text::GET_READY)}</p> })}
                {move || (!running.get()).then(&card)}
            </div>
            {controls.run()}
            <p class="unseen" role="status">{status}</p>
        </div>
    }
}

/// The line on the controls. The styles show the one that suits the device.
pub fn hint(with_keys: Phrase, with_touch: Phrase) -> impl IntoView {
    view! {
        <p class="hint">
            <span class="with-keys">{say(with_keys)}</span>
            <span class="with-touch">{say(with_touch)}</span>
        </p>
    }
}

/// The keys and the pauses that every game has.
fn use_controls(root: Root, flow: Flow) {
    use_attention(move || flow.pause());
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
    root.wire(move |_, keys| use_keys(keys, read, move |act| act(flow)));
    // The card's buttons go when the game runs, and must not take the focus with them.
    let running = Memo::new(move |_| flow.phase.get().is_running());
    Effect::new(move || {
        if running.get() {
            root.focus();
        }
    });
}

#[component]
fn Scores(flow: Flow, best: Option<Best>, running: Memo<bool>) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let sound = settings.sound;
    let best = best.map(|best| {
        view! { <p class="best">{say(text::BEST)} " " <b data-best="">{move || best.text()}</b></p> }
    });
    view! {
        <div class="scores">
            <p>{say(text::SCORE)} " " <b data-score="">{move || flow.score.get()}</b></p>
            {best}
            <button
                class="tool pause"
                aria-label=say(text::PAUSE)
                aria-disabled=move || if running.get() { "false" } else { "true" }
                on:click=move |_| flow.pause()
            >
                <Icon path=icon::PAUSE />
            </button>
            <button
                class="tool"
                aria-label=say(text::SOUND)
                aria-pressed=move || if sound.get() { "true" } else { "false" }
                on:click=move |_| settings.choose("sound", if sound.get() { "off" } else { "on" })
            >
                {move || view! { <Icon path=if sound.get() { icon::SOUND } else { icon::MUTED } /> }}
            </button>
        </div>
    }
}
