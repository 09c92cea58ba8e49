//! Taking moves back in a puzzle.

use leptos::prelude::*;

use crate::browser::gamepad::{Button, use_gamepads};
use crate::browser::keyboard::{is_dialog_open, use_keys};
use crate::components::round::{Phase, Round, Standing};
use crate::components::settings::Settings;
use crate::rules::engine::{Game, Recording};
use crate::rules::snake::GameBox;
use crate::text::{self, Phrase, say};

#[derive(Clone, Copy)]
enum Back {
    OneMove,
    ToStart,
}

/// Undo and Restart, which keys and a gamepad press too. Both work after a crash.
#[component]
pub fn PuzzleTools(round: Round<GameBox>) -> impl IntoView {
    let read = |key: &str| match key {
        "KeyZ" | "Backspace" => Some(Back::OneMove),
        "KeyR" => Some(Back::ToStart),
        _ => None,
    };
    let options = Settings::shared().options;
    let unless_it_steers = move |key: &str| {
        read(key).filter(|_| options.read_untracked().controls.own_key(key).is_none())
    };
    use_keys(&window(), unless_it_steers, move |back| go_back(round, back));
    use_gamepads(move |_, button| {
        if button == Button::Back && !is_dialog_open() {
            go_back(round, Back::OneMove);
        }
    });
    let button = move |words: Phrase, key: &'static str, back| {
        let is_idle = move || (round.live.game().ticks() == 0).to_string();
        view! { <button title=key aria-keyshortcuts=key aria-disabled=is_idle on:click=move |_| go_back(round, back)>{say(words)}</button> }
    };
    view! { {button(text::UNDO, "Z", Back::OneMove)} {button(text::RESTART, "R", Back::ToStart)} }
}

fn go_back(round: Round<GameBox>, back: Back) {
    let replay = round.live.replay().clone();
    let Some(last) = replay.ticks().checked_sub(1) else { return };
    let kept = match back {
        Back::OneMove => last as usize,
        Back::ToStart => 0,
    };
    round.load(Recording::after(replay.setup().clone(), replay.moves().take(kept)));
    // So that a game that has no moves left is taken out of the saves too.
    round.standing.set(Standing::Rewound);
    round.flow.phase.set(Phase::Running);
}
