//! Snake, ready to play: the scene in its frame, with keys, swipes, a pad and sounds.

use leptos::prelude::*;

use super::best::Best;
use super::commentary::{describe, headline};
use super::frame::{Frame, Root, hint};
use super::pad::Pad;
use super::play::Play;
use super::settings::Settings;
use super::snake_scene::SnakeScene;
use super::text;
use crate::browser::keyboard::{direction, use_keys};
use crate::browser::sound::{LOSS, WIN, use_speaker};
use crate::browser::touch::use_swipes;
use crate::engine::{Game, Status};
use crate::snake::Event;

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
    // Neither of these two reads the game while it runs on the clock, so ticks do not wake them.
    let ending = Signal::derive(move || match flow.phase.get().is_ended() {
        true => game.read().ending().map(headline),
        false => None,
    });
    let commentary = Signal::derive(move || match (flow.tick_ms.get(), flow.score.get()) {
        (Some(_), _) => describe(&game.read_untracked()),
        (None, _) => describe(&game.read()),
    });
    let card_above = Signal::derive(move || {
        let game = game.read();
        // Before the start the card keeps clear of the food; later, of the head.
        let food = game.food().cells().iter().next().filter(|_| game.ticks() == 0);
        food.unwrap_or(game.snake().head().cell).row >= game.board().size().height() / 2
    });
    let controls =
        ViewFn::from(move || (hint(text::HINT_KEYS, text::HINT_TOUCH), view! { <Pad play /> }));
    view! {
        <Frame game="snake" name=text::SNAKE root flow best ending card_above commentary offers controls>
            <SnakeScene game over />
        </Frame>
    }
}

fn use_sounds(play: Play) {
    let speaker = use_speaker(expect_context::<Settings>().sound.into());
    Effect::new(move || {
        let Some(event) = play.round.event.get() else { return };
        match (play.game.read_untracked().status(), event) {
            (Status::Won, _) => speaker.play(WIN),
            (Status::Over, _) => speaker.play(LOSS),
            (_, Event::Ate { .. }) => speaker.play(&[76, 83]),
            _ => {}
        }
    });
}
