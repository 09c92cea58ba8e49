//! The snake as a character, painted on a canvas over the table in each frame in which it moves.
//!
//! `actor` turns what happens in its `role` into a `pose`, with some `acts`; `body` and `head` paint that along the `spine`.
//! Where the styles hide the canvas, nothing here runs, and the table's own cells show the snake.

mod actor;
mod acts;
mod body;
mod head;
mod pose;
mod role;
mod solo;
mod spine;

use leptos::html::Canvas;
use leptos::prelude::*;

use crate::browser::canvas::{Pen, styled, use_appearance};
use crate::browser::clock::{now, use_frames};
use crate::components::settings::Settings;
use actor::Actor;
use pose::Colours;

pub use role::{Cue, Role, Subject};
pub use solo::{Solo, TURN_GLIDE_MS, glide_ms};
pub use spine::Spot;

#[component]
pub fn Creature<R: Role>(role: R) -> impl IntoView {
    let (canvas, live) = (NodeRef::<Canvas>::new(), role.live());
    let actor = StoredValue::new(Actor::new(&role.subject(&live.peek())));
    let easel = StoredValue::new_local(None::<(Pen, Colours)>);
    let (is_shown, is_busy) = (RwSignal::new(false), RwSignal::new(false));

    let paint = move |passed: f64| {
        let (game, mut actor, now) = (live.peek(), actor.write_value(), now());
        if let Some((pen, colours)) = &*easel.read_value() {
            let subject = role.subject(&game);
            let pose = actor.pose(&subject, now, passed);
            body::paint(pen, actor.spine(&subject), &pose, colours, role);
        }
        let busy = is_shown.get_untracked() && actor.is_busy(now);
        if busy != is_busy.get_untracked() {
            is_busy.set(busy);
        }
    };
    use_frames(is_busy.into(), paint);

    let set_up = move || {
        let Some(canvas) = canvas.try_get_untracked().flatten() else { return };
        let size = role.subject(&live.peek()).board.size();
        let pen = Pen::new(&canvas, (size.width().into(), size.height().into()));
        let [skin, belly, eye, pupil] =
            ["--snake", "--belly", "--eye", "--pupil"].map(|name| styled(&canvas, name));
        is_shown.set(pen.is_some());
        easel.set_value(pen.map(|pen| (pen, Colours { skin, belly, eye, pupil })));
        paint(0.0);
    };
    let settings = use_context::<Settings>();
    Effect::new(move || {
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
    Effect::new(move || {
        if !is_shown.get() {
            return;
        }
        let Cue { version, event, glide_ms, turn, is_paused } = role.cue();
        let game = live.peek();
        let subject = role.subject(&game);
        let latest = (version, subject.ticks);
        if seen != Some(latest) {
            actor.write_value().notice(&subject, event, glide_ms.into(), now());
        }
        actor.write_value().intend(turn, now());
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
