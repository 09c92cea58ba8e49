//! Snake, ready to play: the scene in its frame, with keys, swipes, a pad and sounds.

use leptos::prelude::*;

use super::commentary::{describe, headline};
use super::pad::Pad;
use super::picture::SnakePicture;
use super::play::Play;
use crate::browser::keyboard::{direction, use_keys};
use crate::browser::sound::{LOSS, WIN, use_speaker};
use crate::browser::touch::use_swipes;
use crate::components::round::Root;
use crate::components::round::best::Best;
use crate::components::round::frame::{Frame, hint};
use crate::components::settings::Settings;
use crate::engine::{Game, Status};
use crate::snake::Event;
use crate::text;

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
    let (live, flow) = (play.round.live, play.round.flow);
    let root = Root::new(whole_page);
    root.wire(move |element, keys| {
        use_keys(keys, direction, move |direction| play.steer(direction));
        use_swipes(element, move |direction| play.steer(direction));
    });
    use_sounds(play, root);
    // Neither of these two reads the game while it runs on the clock, so ticks do not wake them.
    let ending = Signal::derive(move || match flow.phase.get().is_ended() {
        true => live.game().ending().map(headline),
        false => None,
    });
    let commentary = Signal::derive(move || match (flow.tick_ms.get(), flow.score.get()) {
        (Some(_), _) => describe(&live.peek()),
        (None, _) => describe(&live.game()),
    });
    let card_above = Signal::derive(move || {
        let game = live.game();
        // Before the start the card keeps clear of the food; later, of the head.
        let food = game.food().cells().iter().next().filter(|_| game.ticks() == 0);
        food.unwrap_or(game.snake().head().cell).row >= game.board().size().height() / 2
    });
    let controls =
        ViewFn::from(move || (hint(text::HINT_KEYS, text::HINT_TOUCH), view! { <Pad play /> }));
    view! {
        <Frame game="snake" name=text::SNAKE root flow best ending card_above commentary offers controls>
            <SnakePicture live over />
        </Frame>
    }
}

fn use_sounds(play: Play, root: Root) {
    let speaker = use_speaker(expect_context::<Settings>().sound.into());
    root.wire(move |_, keys| speaker.wake_by(keys));
    Effect::new(move || {
        let Some(event) = play.round.event.get() else { return };
        match (play.round.live.peek().status(), event) {
            (Status::Won, _) => speaker.play(WIN),
            (Status::Over, _) => speaker.play(LOSS),
            (_, Event::Ate { .. }) => speaker.play(&[76, 83]),
            _ => {}
        }
    });
}
