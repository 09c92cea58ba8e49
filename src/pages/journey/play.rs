//! Playing a stage, under a line that shows how it is going.

use leptos::prelude::*;
use leptos_meta::Title;

use super::links::to_map;
use super::outcome::{onward, use_outcome};
use super::puzzle::PuzzleTools;
use crate::components::round::history::use_history;
use crate::components::round::saved_game::{Slot, use_restored_round};
use crate::components::round::{Phase, Round};
use crate::components::settings::Settings;
use crate::components::ui::document::dead_end;
use crate::components::ui::icon::{self, Icon};
use crate::games::snake::SnakeGame;
use crate::games::snake::aim::stars_view;
use crate::games::snake::play::use_play;
use crate::games::snake::stage::Stage;
use crate::rules::engine::{CodeError, Game, Recording, Replay};
use crate::rules::snake::{GameBox, Setup};
use crate::rules::stars;
use crate::text::{self, fill, say};

/// A stage runs at its world's speed, unless the player has chosen one. A puzzle has no speed to choose.
#[component]
pub fn StageGame(stage: Stage) -> impl IntoView {
    let Settings { query, game, .. } = Settings::shared();
    let chosen = Memo::new(move |_| {
        query.read().get("speed").filter(|_| !stage.is_puzzle()).map(|_| game.read().speed)
    });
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
    let setup = StoredValue::new(setup);
    let deal = move || Recording::new(setup.get_value());
    let slot = Slot::of(&format!("stage.{}", stage.file()), None, "journey.game");
    let round = use_restored_round(slot, |code| restore(code, setup.get_value()), deal).then(deal);
    use_history(round, None);
    let outcome = use_outcome(stage, round);
    let offers = move || {
        let phase = round.flow.phase.get_untracked();
        move || onward(stage, phase, outcome.get())
    };
    view! {
        <Title text=format!("GameBox: {}", stage.title()) />
        <Trail stage round />
        <SnakeGame play=use_play(round) title=stage.title() whole_page=true offers />
    }
}

/// Plays a saved game of this stage, whatever its speed was, at the speed of `setup`.
fn restore(code: &str, setup: Setup) -> Result<Option<Recording<GameBox>>, CodeError> {
    let saved = Replay::<GameBox>::from_code(code)?;
    if (Setup { speed: setup.speed, ..saved.setup().clone() }) != setup {
        return Ok(None);
    }
    Ok(Some(Recording::after(setup, saved.moves())))
}

/// The way to the goal or a puzzle's tools, the stars that a win would still earn, and for how many more steps.
#[component]
fn Trail(stage: Stage, round: Round<GameBox>) -> impl IntoView {
    let level = round.live.replay().setup().level.clone();
    let (goal, par) = (level.goal(), level.par().unwrap_or_default());
    let is_lost = move || round.flow.phase.get() == Phase::Over;
    let in_reach =
        Memo::new(move |_| if is_lost() { 0 } else { stars::at(round.live.game().ticks(), par) });
    let steps_left = move || {
        let left = par.into_iter().find_map(|most| most.checked_sub(round.live.game().ticks()));
        let left = left.filter(|_| !round.flow.phase.get().is_ended());
        left.map(|left| fill(text::STEPS_LEFT, &[&left])).unwrap_or_default()
    };
    let middle = match stage.is_puzzle() {
        true => view! { <PuzzleTools round /> }.into_any(),
        false => view! { <progress aria-label=say(text::GOAL) max=goal value=move || round.flow.score.get()></progress> }.into_any(),
    };
    view! {
        <div class="bar trail" class:puzzle=stage.is_puzzle() data-world=stage.world().0>
            <a class="button" href=to_map()><Icon path=icon::JOURNEY /> {say(text::JOURNEY_MAP)}</a>
            {middle}
            <p>{move || stars_view(in_reach.get())} <small prop:textContent=steps_left></small></p>
        </div>
    }
}
