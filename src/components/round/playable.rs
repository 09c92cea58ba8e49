//! What the rest of the page asks of each game in `games.rs`.

use leptos::prelude::*;

use super::{Drawn, Live, Round};
use crate::components::settings::Settings;
use crate::components::settings::form::GameChoices;
use crate::rules::engine::{Portable, Timeline};
use crate::text::{self, Phrase, fill};

pub trait Playable: Drawn + Portable {
    /// Its name in the header.
    const TITLE: Phrase;
    /// Its picture there: see `ui/icon.rs`.
    const ICON: &str;
    /// Its address, after `#/`.
    const ROUTE: &str = Self::NAME;
    /// The options that it alone has.
    const OPTIONS: &[&str] = &[];
    /// Whether one player's game can be raced by another.
    const HAS_RACES: bool = true;
    /// How many points pass between saves. Pausing or leaving saves at once.
    const POINTS_A_SAVE: u32 = 1;
    /// Each of its headlines, after the name that the records store for it.
    const ENDINGS: &[(&str, Phrase)] = &[];
    /// The scores to which the records keep the fewest steps.
    const MILESTONES: &[u32] = &[];

    /// What its address shows.
    fn page() -> AnyView;
    /// What `<game-box>` shows.
    fn embedded() -> AnyView;
    /// The picture alone, for the viewer.
    fn picture(live: Live<Self>) -> AnyView;
    /// This round to play on, as the whole page.
    fn playable(round: Round<Self>) -> AnyView;
    /// The same, against the ghost of another game on its seed.
    fn against(round: Round<Self>, _ghost: Live<Self>) -> AnyView {
        Self::playable(round)
    }
    /// Its own part of the settings dialog.
    fn choices() -> GameChoices;
    /// What was played, in a few words, for a list of games.
    fn describe(setup: &Self::Setup) -> String;
    /// Why it ended, once it has.
    fn headline(&self) -> Option<Phrase>;

    /// The same, of a game that somebody else may have played.
    fn verdict(&self) -> Option<Phrase> {
        self.headline()
    }

    /// Its score, as the viewer and the lists of games show it.
    fn points(&self) -> String {
        self.score().to_string()
    }

    /// What there is to beat, in a few words.
    fn feat(&self) -> String {
        self.score().to_string()
    }

    /// Its figure in the records, where more is better.
    fn charted(&self) -> u32 {
        self.score()
    }

    /// What that figure is, if it is not the score.
    fn chart_note(_: &Self::Setup) -> Option<Phrase> {
        None
    }

    /// What it takes to beat a game that was won.
    fn to_beat(&self) -> String {
        fill(text::TICKS_TO_BEAT, &[&self.score(), &self.ticks()])
    }

    /// How long it has taken, in a unit of its own.
    fn time(&self) -> u32 {
        self.ticks()
    }

    /// What is wrong with its own options, if anything.
    fn complaint(_: Settings) -> Option<String> {
        None
    }

    /// The tick that a step forwards or back leads to, in the viewer.
    fn neighbour(_: &Timeline<Self>, tick: u32, forwards: bool) -> u32 {
        tick.saturating_add_signed(if forwards { 1 } else { -1 })
    }
}
