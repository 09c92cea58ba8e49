//! What comes of a game of a stage, and the ways on from its cards.

use leptos::prelude::*;

use super::links::{to_hint, to_map, to_stage};
use super::tips::tips;
use crate::browser::focus::focus;
use crate::components::round::{Phase, Round};
use crate::games::snake::progress;
use crate::games::snake::stage::Stage;
use crate::rules::journey::REWARDS;
use crate::rules::snake::GameBox;
use crate::rules::stars;
use crate::text::{self, fill, look_word, say};

const MISSES_BEFORE_HINT: u32 = 3;

#[derive(Clone, Copy)]
pub struct Outcome {
    is_stuck: bool,
    /// The look that the game's stars have unlocked.
    reward: Option<&'static str>,
}

/// Keeps the player's place and results.
pub fn use_outcome(stage: Stage, round: Round<GameBox>) -> RwSignal<Outcome> {
    let is_stuck = move || {
        progress::misses(stage) >= MISSES_BEFORE_HINT && progress::stars_of(stage) < stars::MOST
    };
    let outcome = RwSignal::new(Outcome { is_stuck: is_stuck(), reward: None });
    Effect::new(move |before: Option<()>| {
        if !round.flow.phase.get().is_ended() {
            progress::go_to(stage);
        // A game that had ended before the page was built anew has been recorded already.
        } else if before.is_some() {
            let total = progress::total();
            progress::record(stage, &round.live.replay().to_code());
            let gained = total + 1..=progress::total();
            let reward = REWARDS.iter().find(|(price, ..)| gained.contains(price));
            outcome.set(Outcome { is_stuck: is_stuck(), reward: reward.map(|&(.., look)| look) });
        }
    });
    // Enter then leads on, once a late key of the game can no longer do so.
    Effect::new(move || {
        if round.flow.phase.get() == Phase::Won && !round.flow.just_ended.get() {
            focus(".card .next");
        }
    });
    outcome
}

/// The journey's part of the card.
pub fn onward(stage: Stage, phase: Phase, outcome: Outcome) -> impl IntoView {
    let link = |class, href, words| view! { <a class=class href=href>{say(words)}</a> };
    let tips = if phase == Phase::Ready { tips(stage) } else { Vec::new() };
    let tips = tips.into_iter().map(|tip| view! { <p class="remark">{tip}</p> });
    let reward = outcome.reward.filter(|_| phase == Phase::Won).map(|look| {
        view! { <p class="remark reward" role="status">{fill(text::UNLOCKED, &[&look_word(look)])}</p> }
    });
    let next = match (phase, stage.next()) {
        (Phase::Won, Some(next)) => {
            Some(link("button primary next", to_stage(next), text::NEXT_STAGE))
        }
        (Phase::Won, None) => Some(link("button primary next", to_map(), text::JOURNEYS_END)),
        (Phase::Over | Phase::Paused, Some(next)) => {
            Some(link("button skip", to_stage(next), text::SKIP_STAGE))
        }
        _ => None,
    };
    let hint = (phase.is_ended() && outcome.is_stuck)
        .then(|| link("button onward", to_hint(stage), text::WATCH_HINT));
    (tips.collect_view(), reward, next, hint)
}
