//! The snake as a character, painted on a canvas over the table in each frame in which it moves.
//!
//! `actor` turns what happens into a `pose`, with some `acts`; `body` and `head` paint that along the `spine`.
//! Where the styles hide the canvas, nothing here runs, and the table's own cells show the snake.

mod actor;
mod acts;
mod body;
mod head;
mod pose;
mod spine;

use leptos::html::Canvas;
use leptos::prelude::*;

use super::play::Play;
use crate::browser::canvas::{Pen, styled, use_appearance};
use crate::browser::clock::{now, use_frames};
use crate::components::round::{Live, Phase};
use crate::components::settings::Settings;
use crate::components::ui::effect::effect;
use crate::engine::Game;
use crate::snake::GameBox;
use actor::Actor;
use pose::Colours;

/// How long a step glides in a turn-based game.
const TURN_GLIDE_MS: u32 = 110;

/// How long a step takes on the screen.
pub fn glide_ms(live: Live<GameBox>) -> u32 {
    // Where a mode makes the next tick wait, the snake arrives as usual and then stands still.
    let game = live.game();
    let millis = game.tick_ms().map_or(TURN_GLIDE_MS, |millis| millis / game.twists().hesitation);
    millis * 100 / live.pace.get()
}

#[component]
pub fn Creature(
    live: Live<GameBox>,
    /// The player's side of the game, if it is being played and not watched.
    play: Option<Play>,
) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let actor = StoredValue::new(Actor::new(&live.peek()));
    let easel = StoredValue::new_local(None::<(Pen, Colours)>);
    let (is_shown, is_busy) = (RwSignal::new(false), RwSignal::new(false));

    let paint = move |passed: f64| {
        let (game, mut actor, now) = (live.peek(), actor.write_value(), now());
        if let Some((pen, colours)) = &*easel.read_value() {
            let pose = actor.pose(&game, now, passed);
            body::paint(pen, actor.spine(&game), &pose, colours);
        }
        let busy = is_shown.get_untracked() && actor.is_busy(now);
        if busy != is_busy.get_untracked() {
            is_busy.set(busy);
        }
    };
    use_frames(is_busy.into(), paint);

    let set_up = move || {
        let Some(canvas) = canvas.try_get_untracked().flatten() else { return };
        let size = live.peek().board().size();
        let pen = Pen::new(&canvas, (size.width().into(), size.height().into()));
        let [skin, belly, eye, pupil] =
            ["--snake", "--belly", "--eye", "--pupil"].map(|name| styled(&canvas, name));
        is_shown.set(pen.is_some());
        easel.set_value(pen.map(|pen| (pen, Colours { skin, belly, eye, pupil })));
        paint(0.0);
    };
    let settings = use_context::<Settings>();
    effect(move || {
        // Other options may bring other colours. Watching anew sets up anew, once the styles have them.
        if let Some(settings) = settings {
            settings.address.track();
        }
        if let Some(canvas) = canvas.get() {
            use_appearance(&canvas, set_up);
        }
    });
    // The version of the snake, and the tick, that the actor knows of.
    let mut seen = None;
    effect(move || {
        if !is_shown.get() {
            return;
        }
        let event = live.event.get();
        let latest = (live.signals.snake.read_untracked().version, live.peek().ticks());
        if seen != Some(latest) {
            actor.write_value().notice(&live.peek(), event, glide_ms(live).into(), now());
        }
        let turn = play.and_then(|play| play.turns.read().waiting().next());
        actor.write_value().intend(turn, now());
        let is_paused = play.is_some_and(|play| play.round.flow.phase.get() == Phase::Paused);
        if is_paused {
            actor.write_value().settle();
        }
        if is_paused || !is_busy.get_untracked() {
            paint(0.0);
        }
        seen = Some(latest);
    });
    view! { <canvas class="creature" node_ref=canvas aria-hidden="true"></canvas> }
}
