//! What an embedded round tells the page around it, and is told by it.

use js_sys::{Function, Object, Reflect};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{Playable, Round};

/// How a game reaches its element. Shared through context.
#[derive(Clone, Copy)]
pub struct Host {
    pub pauses: StoredValue<ArcTrigger>,
    /// Takes an event's name and its detail.
    pub announce: StoredValue<Function, LocalStorage>,
}

/// Announces each point and the end, and pauses when the element asks.
pub fn use_host<G: Playable>(round: Round<G>) {
    let (host, flow) = (expect_context::<Host>(), round.flow);
    let announce = move |name: &str, more: &[(&str, &str)]| {
        let detail = Object::new();
        let set = |key: &str, value: JsValue| Reflect::set(&detail, &key.into(), &value);
        let _ = set("game", G::NAME.into());
        let _ = set("score", flow.score.get_untracked().into());
        for &(key, value) in more {
            let _ = set(key, value.into());
        }
        let _ = host.announce.get_value().call2(&JsValue::NULL, &name.into(), &detail);
    };
    let (mut score_before, mut ended_before) = (0, false);
    Effect::new(move || {
        let (score, phase) = (flow.score.get(), flow.phase.get());
        if score > score_before {
            announce("gamebox-score", &[]);
        }
        if phase.is_ended() && !ended_before {
            let replay = round.live.replay().to_code();
            announce("gamebox-end", &[("state", phase.name()), ("replay", &replay)]);
        }
        (score_before, ended_before) = (score, phase.is_ended());
    });
    Effect::new(move || {
        host.pauses.read_value().track();
        flow.pause();
    });
}
