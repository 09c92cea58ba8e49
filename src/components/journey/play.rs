//! Playing a stage, under a line that shows how it is going.

use leptos::prelude::*;
use leptos_meta::Title;

use super::links::to_map;
use super::outcome::{onward, use_outcome};
use super::stage::Stage;
use crate::components::round::history::use_history;
use crate::components::round::saved_game::{Slot, use_saved_round};
use crate::components::round::{Phase, Round};
use crate::components::settings::Settings;
use crate::components::snake_game::SnakeGame;
use crate::components::snake_game::aim::stars_view;
use crate::components::snake_game::play::use_play;
use crate::components::ui::dialog;
use crate::components::ui::document::dead_end;
use crate::components::ui::icon::{self, Icon};
use crate::engine::{Game, Recording};
use crate::snake::{Direction, GameBox, Setup};
use crate::stars;
use crate::text::{self, fill, say};

/// The unfinished game, of whichever stage.
const SLOT: &str = "journey.game";

/// A stage runs at its world's speed, unless the player has chosen one.
#[component]
pub fn StageGame(stage: Stage) -> impl IntoView {
    let Settings { query, game, .. } = Settings::shared();
    let chosen = Memo::new(move |_| query.read().get("speed").map(|_| game.read().speed));
    let moves = StoredValue::new(Vec::new());
    move || match (stage.setup(), chosen.get()) {
        (Some(setup), speed) => {
            let setup = Setup { speed: speed.unwrap_or(setup.speed), ..setup };
            view! { <Attempts stage setup moves /> }.into_any()
        }
        (None, _) => dead_end(say(text::BROKEN_LEVEL)),
    }
}

/// `moves` carries a game over from one speed to another.
#[component]
fn Attempts(stage: Stage, setup: Setup, moves: StoredValue<Vec<Direction>>) -> impl IntoView {
    let setup = StoredValue::new(setup);
    let deal = move || Recording::new(setup.get_value());
    let carried_over = || {
        let mut recording = deal();
        for &chosen in moves.read_value().iter() {
            recording.step(chosen);
        }
        recording
    };
    let mut slot = Slot::fixed(SLOT);
    // The settings may build the page anew, which must not take the end card away.
    slot.recalls_end = dialog::is_open("settings");
    let round = use_saved_round(slot, &|_| setup.get_value(), &carried_over).then(deal);
    // To open the settings is to pause.
    Effect::new(move || {
        round.flow.phase.track();
        moves.set_value(round.live.replay().moves().collect());
    });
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

/// The way to the goal, the stars that a win would still earn, and for how many more steps.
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
    view! {
        <div class="bar trail" data-world=stage.world().0>
            <a class="button" href=to_map()><Icon path=icon::JOURNEY /> {say(text::JOURNEY_MAP)}</a>
            <progress aria-label=say(text::GOAL) max=goal value=move || round.flow.score.get()></progress>
            <p>{move || stars_view(in_reach.get())} <small prop:textContent=steps_left></small></p>
        </div>
    }
}
