//! What surrounds any game: the score, the start and end cards, pausing and focus.

use leptos::prelude::*;
use web_sys::{FocusEvent, MouseEvent};

use super::best::Best;
use super::root::use_controls;
use super::{Flow, Phase, Root};
use crate::browser::listener::began_in;
use crate::components::settings::Settings;
use crate::components::ui::icon::{self, Icon};
use crate::text::{self, Phrase, fill, say};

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
    let is_new_best = move || phase.get().is_ended() && best.is_some_and(Best::is_new);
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
        let is_waiting = move || if flow.just_ended.get() { "true" } else { "false" };
        let start = view! { <button class="primary" aria-disabled=is_waiting on:click=start>{say(label)}</button> };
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
            <Scores flow best running />
            <div class="stage">
                {children()}
                {move || (phase.get() == Phase::Beat).then(|| view! { <p class="beat">{say(text::GET_READY)}</p> })}
                {move || (!running.get()).then(&card)}
            </div>
            {controls.run()}
            <p class="unseen" role="status" prop:textContent=status></p>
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

#[component]
fn Scores(flow: Flow, best: Option<Best>, running: Memo<bool>) -> impl IntoView {
    let settings = expect_context::<Settings>();
    let sound = settings.sound;
    let best = best.map(|best| {
        view! { <p class="best">{say(text::BEST)} " " <b data-best="" prop:textContent=move || best.text()></b></p> }
    });
    // A browser that translates the page swaps its text nodes, so whatever changes is set as `textContent`.
    view! {
        <div class="scores">
            <p>{say(text::SCORE)} " " <b data-score="" prop:textContent=move || flow.score.get().to_string()></b></p>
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
