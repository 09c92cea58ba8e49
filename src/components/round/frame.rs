//! What surrounds any game: the score, the cards and hints, pausing and focus.

use leptos::prelude::*;

use super::best::Best;
use super::card::{Card, Words};
use super::root::{game_root, use_pauses};
use super::scores::Scores;
use super::{Flow, Phase, Root};
use crate::text::{self, Phrase, say};

/// Words on the controls. The styles show those that suit the device.
#[derive(Clone, Copy)]
pub struct Hint {
    pub with_keys: Phrase,
    pub with_touch: Phrase,
}

impl Hint {
    pub fn view(self, class: &str) -> AnyView {
        view! {
            <p class=class.to_owned()>
                <span class="with-keys">{say(self.with_keys)}</span>
                <span class="with-touch">{say(self.with_touch)}</span>
            </p>
        }
        .into_any()
    }
}

#[component]
pub fn Frame(
    /// The value of `data-game`.
    game: &'static str,
    name: Phrase,
    /// The name of what is played, where it has one.
    #[prop(optional)]
    title: String,
    /// A few words beside the title.
    #[prop(optional_no_strip)]
    note: Option<Signal<String>>,
    /// The score that wins, where there is one.
    #[prop(optional_no_strip)]
    goal: Option<u32>,
    root: Root,
    flow: Flow,
    best: Option<Best>,
    /// Why the game ended, once it has.
    ending: Signal<Option<Phrase>>,
    /// How far down the board, in hundredths, lies what the card must leave in view.
    keep_clear: Signal<u32>,
    /// What a screen reader hears while the game runs.
    commentary: Signal<String>,
    /// What to do, while a running game waits for the player.
    #[prop(optional)]
    coach: Signal<Option<Hint>>,
    /// More for the card to offer.
    offers: ViewFn,
    /// Controls under the stage.
    controls: ViewFn,
    children: Children,
) -> impl IntoView {
    let phase = flow.phase;
    use_pauses(root, flow);
    let words = move || Words::of(phase.get(), ending.get(), best);
    let status = move || match (phase.get(), coach.get()) {
        (Phase::Ready, _) => words().headline,
        (Phase::Held, Some(hint)) => say(hint.with_keys).to_owned(),
        (phase, _) if phase.is_running() => commentary.get(),
        _ => words().spoken(flow.score.get()),
    };
    let over = move || {
        if !phase.get().is_running() {
            // Read here, since a memo never forgets a reader that goes with its card.
            let keep_clear = keep_clear.get();
            return view! { <Card root flow words=words() keep_clear offers=offers.run() /> }
                .into_any();
        }
        let side = if keep_clear.get_untracked() >= 50 { " above" } else { "" };
        match coach.get() {
            Some(hint) => hint.view(&format!("beat coach{side}")),
            None if phase.get() == Phase::Beat => GET_READY.view(&format!("beat{side}")),
            None => ().into_any(),
        }
    };
    let note = note.map(|note| view! { <small prop:textContent=note></small> });
    let inside = view! {
        {(!title.is_empty() || note.is_some()).then(|| view! { <p class="title"><span>{title}</span> {note}</p> })}
        <Scores flow best goal />
        <div class="stage">{children()}</div>
        {over}
        {controls.run()}
    };
    game_root(root, flow, (game, name), status, inside)
}

const GET_READY: Hint = Hint { with_keys: text::GET_READY, with_touch: text::GET_READY };
