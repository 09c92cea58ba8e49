//! Snake, ready to play: the scene in its frame, with its controls and sounds.

use leptos::prelude::*;

use super::aim::remarks;
use super::commentary::{describe, headline};
use super::modes::{use_introductions, use_mode_sounds};
use super::pad::Pad;
use super::picture::SnakePicture;
use super::play::Play;
use super::steering::use_steering;
use crate::browser::sound::Speaker;
use crate::components::round::best::Best;
use crate::components::round::feedback::use_feedback;
use crate::components::round::frame::{Frame, Hint};
use crate::components::round::{Phase, Root};
use crate::components::settings::Settings;
use crate::rules::duel::Side;
use crate::rules::engine::Game;
use crate::rules::snake::{Cell, Direction, GameBox};
use crate::text::{self, fill};

const COACH: Hint = Hint { with_keys: text::COACH_KEYS, with_touch: text::COACH_TOUCH };
/// A quiet note for a turn each way, clockwise from right.
pub const TURN_NOTES: [u8; 4] = [57, 52, 55, 60];
/// Each meal is a step up this scale, which begins again after two octaves.
const MEAL_NOTES: [u8; 15] = [64, 66, 68, 69, 71, 73, 75, 76, 78, 80, 81, 83, 85, 87, 88];

#[component]
pub fn SnakeGame(
    play: Play,
    /// Left out where a game sets no best.
    #[prop(optional)]
    best: Option<Best>,
    /// Whether the game takes keys without being focused first.
    #[prop(optional)]
    whole_page: bool,
    /// Stands in for the level's name.
    #[prop(optional)]
    title: Option<String>,
    /// Anything to lay over the board.
    #[prop(optional, into)]
    over: ViewFn,
    /// More for the start and end cards to offer.
    #[prop(optional, into)]
    offers: ViewFn,
) -> impl IntoView {
    let (live, flow) = (play.round.live, play.round.flow);
    let root = Root::new(whole_page);
    let speaker = use_feedback(play.round, root, sound_meal);
    use_mode_sounds(live, speaker);
    let steer = move |_, direction: Direction| {
        if play.steer(direction) {
            speaker.play(&[TURN_NOTES[direction as usize]], 0.35);
        }
    };
    let facing = move |_| play.turns.read_untracked().facing(live.peek().snake());
    let press = use_steering(root, || false, facing, steer);
    // Neither of these two reads the game while it runs on the clock, so ticks do not wake them.
    let ending = Signal::derive(move || match flow.phase.get().is_ended() {
        true => live.game().ending().map(headline),
        false => None,
    });
    let commentary =
        Signal::derive(move || match (flow.tick_ms.get_untracked(), flow.score.get()) {
            (Some(_), _) => describe(&live.peek()),
            (None, _) => describe(&live.game()),
        });
    let keep_clear = Signal::derive(move || {
        let game = live.game();
        // Before the start the card keeps clear of the food; later, of the head.
        if game.ticks() == 0 { food_depth(&game) } else { depth(&game, game.snake().head().cell) }
    });
    let coach = Signal::derive(move || {
        // A turn-based game waits for its first key, and so does a head with no body to point the way.
        let is_waiting = live.peek().ticks() == 0
            && (live.game().snake().length() == 1 || flow.tick_ms.get().is_none());
        (is_waiting || flow.phase.get() == Phase::Held).then_some(COACH)
    });
    let options = Settings::shared().options;
    let hint = move || {
        let controls = &options.read().controls;
        let with_keys = match controls.keys.is_empty() {
            _ if controls.is_relative => text::HINT_RELATIVE,
            true => text::HINT_KEYS,
            false => text::HINT_OWN_KEYS,
        };
        Hint { with_keys, with_touch: text::HINT_TOUCH }.view("hint")
    };
    let controls =
        ViewFn::from(move || (hint, view! { <Pad steer=move |arrow| press(Side::One, arrow) /> }));
    let introductions = use_introductions(play.round);
    let offers = ViewFn::from(move || (remarks(play.round, &introductions), offers.run()));
    let setup = live.replay().setup().clone();
    let title = title.unwrap_or_else(|| text::level_name(setup.level.name()).to_owned());
    let goal = setup.goal_in_reach();
    let note = setup.level.cap().map(|cap| {
        Signal::derive(move || {
            fill(text::LENGTH_OF_MOST, &[&live.at_milestones().snake().length(), &cap])
        })
    });
    view! {
        <Frame game="snake" name=text::SNAKE title note goal root flow best ending keep_clear commentary coach offers controls>
            <SnakePicture live play over />
        </Frame>
    }
}

/// How far down the board a cell lies, in hundredths.
fn depth(game: &GameBox, cell: Cell) -> u32 {
    (100 * u32::from(cell.row) + 50) / u32::from(game.board().size().height())
}

/// That of the first food, or of the head where there is none.
pub fn food_depth(game: &GameBox) -> u32 {
    depth(game, game.food().cells().iter().next().unwrap_or(game.snake().head().cell))
}

pub fn sound_meal(speaker: Speaker, score: u32) {
    let note = MEAL_NOTES[(score as usize - 1) % MEAL_NOTES.len()];
    speaker.play(&[note, note + 7], 1.0);
}
