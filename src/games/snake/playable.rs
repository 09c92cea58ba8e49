//! Snake's answers to what the page asks of every game.

use leptos::prelude::*;

use super::SnakeGame;
use super::choices::{self, SnakeChoices};
use super::commentary::{board_facts, headline, verdict};
use super::ghost::Ghost;
use super::page::SnakePage;
use super::picture::SnakePicture;
use super::play::use_play;
use super::welcome::first_game;
use crate::components::round::best::{Measure, use_best};
use crate::components::round::history::use_history;
use crate::components::round::host::use_host;
use crate::components::round::records::FULL;
use crate::components::round::share::Share;
use crate::components::round::{Live, Playable, Round};
use crate::components::settings::Settings;
use crate::components::settings::form::GameChoices;
use crate::components::settings::options::GameOptions;
use crate::components::ui::icon;
use crate::rules::engine::Recording;
use crate::rules::snake::{GameBox, Setup};
use crate::text::{self, Phrase, fill, say};

impl Playable for GameBox {
    const TITLE: Phrase = text::SNAKE;
    const ROUTE: &str = "";
    const ICON: &str = icon::SNAKE;
    const ENDINGS: &[(&str, Phrase)] = &[
        ("wall", text::HIT_WALL),
        ("body", text::HIT_TAIL),
        ("poison", text::POISONED),
        ("trapped", text::TRAPPED),
        (FULL, text::BOARD_FULL),
        ("all-eaten", text::ALL_EATEN),
        ("goal", text::GOAL_REACHED),
    ];
    const MILESTONES: &[u32] = &[10, 25, 50];

    fn page() -> AnyView {
        view! { <SnakePage /> }.into_any()
    }

    fn embedded() -> AnyView {
        let options = Settings::shared().game;
        (move || view! { <Embedded options=options.get() /> }).into_any()
    }

    fn picture(live: Live<Self>) -> AnyView {
        view! { <SnakePicture live /> }.into_any()
    }

    fn playable(round: Round<Self>) -> AnyView {
        whole_page(round, ViewFn::default())
    }

    fn against(round: Round<Self>, ghost: Live<Self>) -> AnyView {
        whole_page(round, ViewFn::from(move || view! { <Ghost live=ghost /> }))
    }

    fn choices() -> GameChoices {
        GameChoices { view: view! { <SnakeChoices /> }.into_any(), options: choices::options() }
    }

    fn describe(setup: &Setup) -> String {
        let name = Some(setup.level.name())
            .filter(|name| !name.is_empty())
            .map_or(say(text::SNAKE), |name| text::stage_name(text::level_name(name)));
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

fn whole_page(round: Round<GameBox>, over: ViewFn) -> AnyView {
    use_history(round, None);
    let offers = move || view! { <Share round /> };
    view! { <SnakeGame play=use_play(round) whole_page=true over offers /> }.into_any()
}

#[component]
fn Embedded(options: GameOptions) -> impl IntoView {
    let combination = options.combination();
    let round = Round::new(first_game(&options)).then(move || Recording::new(options.deal()));
    use_host(round);
    let best = use_best(combination, round.flow.score, round.standing, Measure::POINTS);
    view! { <SnakeGame play=use_play(round) best /> }
}
