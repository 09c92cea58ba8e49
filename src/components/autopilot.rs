//! Snake with a pilot in place of the keys.

use leptos::prelude::*;

use super::commentary::headline;
use super::frame::{Frame, Root};
use super::options::GameOptions;
use super::round::Round;
use super::share::Share;
use super::snake_scene::SnakeScene;
use super::text;
use crate::browser::clock::use_clock;
use crate::engine::Game;
use crate::snake::{GameBox, Greedy, Pilot, Safe, Speed};

/// As the whole page it starts by itself; elsewhere it waits for Start.
#[component]
pub fn Autopilot(mut options: GameOptions, greedy: bool, whole_page: bool) -> impl IntoView {
    if options.speed == Speed::TURN {
        options.speed = Speed::default();
    }
    let round = Round::<GameBox>::dealt(move || options.deal());
    let (flow, game) = (round.flow, round.game());
    let pilot: StoredValue<Box<dyn Pilot + Send + Sync>> = StoredValue::new(Box::new(Greedy));
    use_clock(Memo::new(move |_| flow.period()), move || {
        let game = game.get_untracked();
        if game.ticks() == 0 && !greedy {
            pilot.set_value(Box::new(Safe::new(&game)));
        }
        let chosen = pilot.write_value().steer(&game);
        round.step(chosen);
    });
    if whole_page {
        flow.start();
    }
    view! {
        <Frame
            game="snake"
            name=text::WATCH_COMPUTER
            root=Root::new(whole_page)
            flow
            best=None
            ending=Signal::derive(move || game.read().ending().map(headline))
            card_above=false.into()
            commentary=String::new().into()
            offers=ViewFn::from(move || view! { <Share round /> })
            controls=ViewFn::default()
        >
            <SnakeScene game />
        </Frame>
    }
}
