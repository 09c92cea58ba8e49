//! What an embedded round tells the page around it, and is told by it.

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{Playable, Round};
use crate::components::ui::effect::effect;

/// How a game reaches its element. Shared through context.
#[derive(Clone, Copy)]
pub struct Host {
    pub pauses: StoredValue<ArcTrigger>,
    /// Takes an event's name and its detail as JSON.
    pub announce: StoredValue<Function, LocalStorage>,
}

/// Announces each point and the end, and pauses when the element asks.
pub fn use_host<G: Playable>(round: Round<G>) {
    let (host, game, flow) =
        (use_context::<Host>().expect("an embed has a host"), G::NAME, round.flow);
    // Nothing in the detail comes from a user, so nothing needs escaping.
    let announce = move |name: &str, more: &str| {
        let detail = format!(r#"{{"game":"{game}","score":{}{more}}}"#, flow.score.get_untracked());
        let _ = host.announce.get_value().call2(&JsValue::NULL, &name.into(), &detail.into());
    };
    let (mut score_before, mut ended_before) = (0, false);
    effect(move || {
        let (score, phase) = (flow.score.get(), flow.phase.get());
        if score > score_before {
            announce("gamebox-score", "");
        }
        if phase.is_ended() && !ended_before {
            let replay = round.live.replay().to_code();
            announce("gamebox-end", &format!(r#","state":"{}","replay":"{replay}""#, phase.name()));
        }
        (score_before, ended_before) = (score, phase.is_ended());
    });
    effect(move || {
        host.pauses.read_value().track();
        flow.pause();
    });
}
