//! Snake's answers to what the page asks of every game.

use leptos::prelude::*;

use super::SnakeGame;
use super::commentary::{board_facts, headline, verdict};
use super::kept::KeptSnake;
use super::picture::SnakePicture;
use super::play::use_play;
use crate::components::Signals;
use crate::components::round::best::{Measure, use_best};
use crate::components::round::history::use_history;
use crate::components::round::host::use_host;
use crate::components::round::share::Share;
use crate::components::round::{Drawn, Live, Playable, Round};
use crate::components::settings::Settings;
use crate::components::settings::options::GameOptions;
use crate::snake::{Event, GameBox, Setup};
use crate::text::{self, Phrase, fill, say};

impl Drawn for GameBox {
    type Signals = Signals;

    fn signals(&self) -> Signals {
        Signals::new(self)
    }

    fn follow(signals: Signals, event: Event) {
        signals.follow(event);
    }

    fn show(&self, signals: Signals) {
        signals.show(self);
    }
}

impl Playable for GameBox {
    const TITLE: Phrase = text::SNAKE;
    const ROUTE: &str = "";
    const HAS_GHOST: bool = true;

    fn page() -> AnyView {
        view! { <KeptSnake /> }.into_any()
    }

    fn embedded() -> AnyView {
        let options = expect_context::<Settings>().game;
        (move || view! { <Embedded options=options.get() /> }).into_any()
    }

    fn picture(live: Live<Self>) -> AnyView {
        view! { <SnakePicture live /> }.into_any()
    }

    fn playable(round: Round<Self>) -> AnyView {
        use_history(round, None);
        let offers = move || view! { <Share round /> };
        view! { <SnakeGame play=use_play(round) whole_page=true offers /> }.into_any()
    }

    fn describe(setup: &Setup) -> String {
        let name = Some(setup.level.name())
            .filter(|name| !name.is_empty())
            .map_or(say(text::SNAKE), text::level_name);
        let speed = match setup.speed.millis() {
            Some(millis) => fill(text::MILLIS_A_STEP, &[&millis]),
            None => say(text::SPEED_TURN).to_owned(),
        };
        format!("{name} · {} · {speed}", board_facts(&setup.level, setup.modes))
    }

    fn headline(&self) -> Option<Phrase> {
        self.ending().map(headline)
    }

    fn verdict(&self) -> Option<Phrase> {
        self.ending().map(verdict)
    }
}

#[component]
fn Embedded(options: GameOptions) -> impl IntoView {
    let combination = options.combination();
    let round = Round::dealt(move || options.deal());
    use_host(round);
    let best = use_best(combination, round.flow.score, round.standing, Measure::POINTS);
    view! { <SnakeGame play=use_play(round) best /> }
}
