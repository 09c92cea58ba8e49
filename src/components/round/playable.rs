//! What the rest of the page asks of each game in `games.rs`.

use leptos::prelude::*;

use super::{Drawn, Live, Round};
use crate::components::settings::Settings;
use crate::engine::{Portable, Timeline};
use crate::text::Phrase;

pub trait Playable: Drawn + Portable {
    /// Its name in the menu.
    const TITLE: Phrase;
    /// Its address, after `#/`.
    const ROUTE: &str = Self::NAME;
    /// The options that it alone has.
    const OPTIONS: &[&str] = &[];
    /// Whether its replays can be raced.
    const HAS_GHOST: bool = false;

    /// What its address shows.
    fn page() -> AnyView;
    /// What `<game-box>` shows.
    fn embedded() -> AnyView;
    /// The picture alone, for the viewer.
    fn picture(live: Live<Self>) -> AnyView;
    /// This round to play on, as the whole page.
    fn playable(round: Round<Self>) -> AnyView;
    /// What was played, in a few words, for a list of games.
    fn describe(setup: &Self::Setup) -> String;
    /// Why it ended, once it has.
    fn headline(&self) -> Option<Phrase>;

    /// The same, of a game that somebody else may have played.
    fn verdict(&self) -> Option<Phrase> {
        self.headline()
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
