//! Playing a stage: the line above it, and the ways on from its cards.

use leptos::prelude::*;
use leptos_meta::Title;

use super::progress;
use super::stage::Stage;
use super::tips::tips;
use crate::browser::focus::focus;
use crate::components::round::history::use_history;
use crate::components::round::saved_game::{Slot, use_saved_round};
use crate::components::round::share::replay_address;
use crate::components::round::{Phase, Round};
use crate::components::settings::Settings;
use crate::components::snake_game::SnakeGame;
use crate::components::snake_game::aim::stars_view;
use crate::components::snake_game::play::use_play;
use crate::components::ui::document::dead_end;
use crate::components::ui::icon::{self, Icon};
use crate::engine::{Game, Recording};
use crate::journey::REWARDS;
use crate::snake::{GameBox, Setup};
use crate::stars;
use crate::text::{self, fill, look_word, say};

/// The unfinished game, of whichever stage.
const SLOT: &str = "journey.game";
const MISSES_BEFORE_HINT: u32 = 3;

/// A stage runs at its world's speed, unless the player has chosen one.
#[component]
pub fn StageGame(stage: Stage) -> impl IntoView {
    let Settings { query, game, .. } = Settings::shared();
    let chosen = Memo::new(move |_| query.read().get("speed").map(|_| game.read().speed));
    move || match (stage.setup(), chosen.get()) {
        (Some(setup), speed) => {
            let setup = Setup { speed: speed.unwrap_or(setup.speed), ..setup };
            view! { <Attempts stage setup /> }.into_any()
        }
        (None, _) => dead_end(say(text::BROKEN_LEVEL)),
    }
}

#[component]
fn Attempts(stage: Stage, setup: Setup) -> impl IntoView {
    let (goal, par) = (setup.level.goal(), setup.level.par().unwrap_or_default());
    let setup = StoredValue::new(setup);
    let deal = move || Recording::new(setup.get_value());
    let round = use_saved_round(Slot::fixed(SLOT), &|_| setup.get_value(), &deal).then(deal);
    use_history(round, None);
    let outcome = use_outcome(stage, round);
    let offers = move || {
        let phase = round.flow.phase.get_untracked();
        move || onward(stage, phase, outcome.get())
    };
    // The stars that a win would still earn.
    let in_reach = Memo::new(move |_| match round.flow.phase.get() {
        Phase::Over => 0,
        _ => stars::at(round.live.game().ticks(), par),
    });
    view! {
        <Title text=format!("GameBox: {}", stage.title()) />
        <div class="bar trail" data-world=stage.world().0>
            <a class="button" href="#/journey"><Icon path=icon::JOURNEY /> {say(text::JOURNEY_MAP)}</a>
            <progress aria-label=say(text::GOAL) max=goal value=move || round.flow.score.get()></progress>
            {move || stars_view(in_reach.get())}
        </div>
        <SnakeGame play=use_play(round) title=stage.title() whole_page=true offers />
    }
}

/// What the last game has led to.
#[derive(Clone, Copy, PartialEq)]
struct Outcome {
    misses: u32,
    /// The look that its stars have unlocked.
    reward: Option<&'static str>,
}

/// Keeps the player's place and results.
fn use_outcome(stage: Stage, round: Round<GameBox>) -> RwSignal<Outcome> {
    let outcome = RwSignal::new(Outcome { misses: progress::misses(stage), reward: None });
    Effect::new(move || match round.flow.phase.get() {
        Phase::Over | Phase::Won => {
            let before = progress::total();
            progress::record(stage, &round.live.replay().to_code());
            let gained = before + 1..=progress::total();
            let reward = REWARDS.iter().find(|(price, ..)| gained.contains(price));
            outcome.set(Outcome {
                misses: progress::misses(stage),
                reward: reward.map(|&(.., look)| look),
            });
        }
        _ => progress::go_to(stage),
    });
    // Enter then leads on, once a late key of the game can no longer do so.
    Effect::new(move || {
        if round.flow.phase.get() == Phase::Won && !round.flow.just_ended.get() {
            focus(".card .next");
        }
    });
    outcome
}

fn onward(stage: Stage, phase: Phase, outcome: Outcome) -> impl IntoView {
    let link = |class, href, words| view! { <a class=class href=href>{say(words)}</a> };
    let reward = outcome.reward.filter(|_| phase == Phase::Won).map(|look| {
        view! { <p class="remark reward" role="status">{fill(text::UNLOCKED, &[&look_word(look)])}</p> }
    });
    let next = match (phase, stage.next()) {
        (Phase::Won, Some(next)) => {
            Some(link("button primary next", next.address(), text::NEXT_STAGE))
        }
        (Phase::Won, None) => {
            Some(link("button primary next", "#/journey".into(), text::JOURNEYS_END))
        }
        (Phase::Over | Phase::Paused, Some(next)) => {
            Some(link("button onward", next.address(), text::SKIP_STAGE))
        }
        _ => None,
    };
    let is_stuck = phase.is_ended()
        && outcome.misses >= MISSES_BEFORE_HINT
        && progress::stars_of(stage) < stars::MOST;
    let hint = is_stuck.then(|| stage.hint()).flatten();
    let hint =
        hint.map(|code| link("button onward", replay_address(&code).to_string(), text::WATCH_HINT));
    let tips = if phase == Phase::Ready { tips(stage) } else { Vec::new() };
    let tips = tips.into_iter().map(|tip| view! { <p class="remark">{say(tip)}</p> });
    (tips.collect_view(), reward, next, hint)
}
