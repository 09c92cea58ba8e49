//! Snake, ready to play: the scene in its frame, with keys, swipes, a pad and sounds.

use leptos::prelude::*;

use super::Scene;
use super::best::Best;
use super::commentary::{describe, headline};
use super::frame::{Frame, Root};
use super::pad::Pad;
use super::play::Play;
use super::settings::Settings;
use super::sprites::Sprite;
use super::text::{self, say};
use crate::browser::keyboard::{direction, use_keys};
use crate::browser::sound::use_speaker;
use crate::browser::touch::use_swipes;
use crate::engine::{Game, Status};
use crate::snake::{Ending, Event, GameBox, Node};

#[component]
pub fn SnakeGame(
    play: Play,
    /// Left out where a game sets no best.
    #[prop(optional)]
    best: Option<Best>,
    /// Whether the game takes keys without being focused first.
    #[prop(optional)]
    whole_page: bool,
    /// Anything to lay over the board.
    #[prop(optional, into)]
    over: ViewFn,
    /// More for the start and end cards to offer.
    #[prop(optional, into)]
    offers: ViewFn,
) -> impl IntoView {
    let (game, flow) = (play.game, play.round.flow);
    let root = Root::new(whole_page);
    root.wire(move |element, keys| {
        use_keys(keys, direction, move |direction| play.steer(direction));
        use_swipes(element, move |direction| play.steer(direction));
    });
    use_sounds(play);
    let ending = Signal::derive(move || game.read().ending().map(headline));
    let card_above = Signal::derive(move || {
        let game = game.read();
        // Before the start the card keeps clear of the food; later, of the head.
        let food = game.food().cells().iter().next().filter(|_| game.ticks() == 0);
        food.unwrap_or(game.snake().head().cell).row >= game.board().size().height() / 2
    });
    let commentary = Memo::new(move |_| describe(&game.read())).into();
    let over = move || (over.run(), view! { <Crash game /> });
    let controls = ViewFn::from(move || {
        view! {
            <p class="hint">
                <span class="with-keys">{say(text::HINT_KEYS)}</span>
                <span class="with-touch">{say(text::HINT_TOUCH)}</span>
            </p>
            <Pad play />
        }
    });
    let glide = move || format!("--tick:{}ms", flow.tick_ms.get().unwrap_or(90));
    view! {
        <Frame game="snake" name=text::SNAKE root flow best ending card_above commentary offers controls>
            <div class="scene" style=glide><Scene game over /></div>
        </Frame>
    }
}

/// Marks the spot where the snake ran into something.
#[component]
pub fn Crash(game: Memo<GameBox>) -> impl IntoView {
    let spot = Memo::new(move |_| match game.read().ending()? {
        Ending::Wall(entered) | Ending::Tail(entered) => {
            Some(Node { entered, ..game.read().snake().head() })
        }
        Ending::Trapped => Some(game.read().snake().head()),
        _ => None,
    });
    move || spot.get().map(|node| view! { <Sprite kind="crash" node=node.into() /> })
}

fn use_sounds(play: Play) {
    let speaker = use_speaker(expect_context::<Settings>().sound.into());
    Effect::new(move || {
        let Some(event) = play.round.event.get() else { return };
        match (play.game.read_untracked().status(), event) {
            (Status::Won, _) => speaker.play(&[72, 76, 79, 84, 88]),
            (Status::Over, _) => speaker.play(&[55, 51, 46]),
            (_, Event::Ate { .. }) => speaker.play(&[76, 83]),
            _ => {}
        }
    });
}
