//! How each game appears in the viewer.

use leptos::prelude::*;

use super::commentary::headline;
use super::play::use_play;
use super::round::Round;
use super::share::Share;
use super::snake_game::SnakeGame;
use super::snake_scene::SnakeScene;
use super::text::Phrase;
use super::viewer::Watchable;
use crate::snake::GameBox;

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
