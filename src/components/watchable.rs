//! How each game appears in the viewer.

use leptos::prelude::*;

use super::commentary::headline;
use super::play::use_play;
use super::round::Round;
use super::share::Share;
use super::snake_game::SnakeGame;
use super::snake_scene::SnakeScene;
use super::text::Phrase;
use super::tiles_game::TilesGame;
use super::tiles_scene::{self, TilesScene};
use super::viewer::Watchable;
use crate::engine::Timeline;
use crate::snake::GameBox;
use crate::tiles::{Move, Tiles};

impl Watchable for GameBox {
    const NAME: &str = "snake";

    fn picture(game: Memo<Self>) -> AnyView {
        view! { <SnakeScene game /> }.into_any()
    }

    fn playable(round: Round<Self>) -> AnyView {
        let offers = move || view! { <Share round /> };
        view! { <SnakeGame play=use_play(round) whole_page=true offers /> }.into_any()
    }

    fn headline(&self) -> Option<Phrase> {
        self.ending().map(headline)
    }
}

impl Watchable for Tiles {
    const NAME: &str = "tiles";

    fn picture(game: Memo<Self>) -> AnyView {
        view! { <TilesScene game /> }.into_any()
    }

    fn playable(round: Round<Self>) -> AnyView {
        let offers = move || view! { <Share round /> };
        view! { <TilesGame round whole_page=true offers /> }.into_any()
    }

    fn headline(&self) -> Option<Phrase> {
        self.ending().map(tiles_scene::headline)
    }

    /// A millisecond shows nothing, so steps go from tap to tap.
    fn neighbour(timeline: &Timeline<Self>, tick: u32, forwards: bool) -> u32 {
        let taps = (1..).zip(timeline.replay().moves()).filter(|&(_, chosen)| chosen != Move::Wait);
        let mut taps = taps.map(|(after, _)| after);
        match forwards {
            true => taps.find(|&after| after > tick).unwrap_or(timeline.ticks()),
            false => taps.take_while(|&after| after < tick).last().unwrap_or(0),
        }
    }
}
