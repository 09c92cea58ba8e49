//! The duel's answers to what the page asks of every game.

use leptos::prelude::*;

use super::game::DuelGame;
use super::local::use_local_match;
use super::options::DuelOptions;
use super::page::{DuelPage, EmbeddedDuel};
use super::picture::DuelPicture;
use crate::components::round::history::use_history;
use crate::components::round::{Live, Playable, Round};
use crate::components::settings::Settings;
use crate::components::settings::form::GameChoices;
use crate::components::settings::picker::Choice;
use crate::components::ui::icon;
use crate::games::snake::choices::{sizes, speeds};
use crate::rules::duel::{Duel, Setup, Side};
use crate::rules::engine::{Game, Status};
use crate::text::{self, Phrase, say};

const SIDES: [u8; 4] = [10, 16, 20, 30];

impl Playable for Duel {
    const TITLE: Phrase = text::DUEL;
    const ICON: &str = icon::DUEL;
    const OPTIONS: &[&str] = &["rival"];
    const HAS_RACES: bool = false;

    fn page() -> AnyView {
        view! { <DuelPage /> }.into_any()
    }

    fn embedded() -> AnyView {
        let options = DuelOptions::follow(Settings::shared());
        (move || view! { <EmbeddedDuel options=options.get() /> }).into_any()
    }

    fn picture(live: Live<Self>) -> AnyView {
        view! { <DuelPicture live /> }.into_any()
    }

    fn playable(round: Round<Self>) -> AnyView {
        use_history(round, None);
        view! { <DuelGame local=use_local_match(round, RwSignal::default(), None) whole_page=true /> }
            .into_any()
    }

    fn choices() -> GameChoices {
        let options = DuelOptions::follow(Settings::shared());
        let size = Signal::derive(move || options.get().size.to_string());
        let speed = Signal::derive(move || options.get().speed.to_string());
        let view = view! {
            <Choice name="size" label=say(text::SIZE) value=size tiles=sizes(&SIDES, Some(options.get_untracked().size)) />
            <Choice name="speed" label=say(text::SPEED) value=speed tiles=speeds(&speed.get_untracked()) />
        };
        GameChoices { view: view.into_any(), options: Vec::new() }
    }

    fn describe(setup: &Setup) -> String {
        format!("{} · {}×{}", say(text::DUEL), setup.size.width(), setup.size.height())
    }

    fn headline(&self) -> Option<Phrase> {
        let outcome =
            self.winner().map_or(text::A_TIE, |side| [text::SPOTS_WON, text::STRIPES_WON][side]);
        (self.status() != Status::Running).then_some(outcome)
    }

    /// The two lengths.
    fn points(&self) -> String {
        format!("{}–{}", self.snake(Side::One).length(), self.snake(Side::Two).length())
    }

    fn complaint(settings: Settings) -> Option<String> {
        DuelOptions::complaint(settings)
    }
}
