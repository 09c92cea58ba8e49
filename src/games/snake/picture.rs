//! Snake's `<GameBox>` with its trimmings, for playing and for watching.

use leptos::context::Provider;
use leptos::prelude::*;

use super::character::{character, glide_ms};
use super::modes::{Darkness, twist_view};
use super::play::Play;
use super::sprites::Moment;
use crate::components::GameBox;
use crate::components::round::Live;
use crate::rules::snake::{self as rules, Edges};

/// The board, fitted to its parent, with what befalls the snake.
#[component]
pub fn SnakePicture(
    live: Live<rules::GameBox>,
    /// Left out where the game is watched.
    #[prop(optional)]
    play: Option<Play>,
    /// Anything to lay over the board.
    #[prop(optional, into)]
    over: ViewFn,
) -> impl IntoView {
    let (signals, twists) = (live.signals.core, live.signals.twists.read_only());
    let (size, modes) = (live.peek().board().size(), live.peek().modes());
    // Classic Snake has no special cells.
    let special = modes.rearranges().then(|| Callback::new(move |cell| twist_view(twists, cell)));
    let game_box = move || {
        // excerpt: tree
        view! {
            <GameBox
                size
                board=signals.board.read_only()
                food=signals.food.read_only()
                snake=signals.snake.read_only()
                special
            >
                {over.run()}
                <Darkness live />
                <Moment live />
            </GameBox>
        }
    };
    let style = move || format!("--tick:{}ms", glide_ms(live));
    let wraps = modes.edges == Edges::Wrap;
    let names: String = modes.unusual().map(|(name, _)| format!("{name} ")).collect();
    view! {
        <div class="scene" class:wrap=wraps style=style data-modes=names>
            <Provider value=character(live, play)>{game_box()}</Provider>
        </div>
    }
}
