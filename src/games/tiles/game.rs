//! Don't Tap the White Tile, ready to play, in the same frame as Snake.

use leptos::prelude::*;

use super::picture::{TilesPicture, headline, seconds};
use crate::browser::clock::{use_clock, use_frames};
use crate::browser::gamepad::Button;
use crate::browser::keyboard::use_keys;
use crate::browser::sound::Speaker;
use crate::components::round::best::{Best, Measure, use_best};
use crate::components::round::feedback::use_feedback;
use crate::components::round::frame::{Frame, Hint};
use crate::components::round::{Phase, Root, Round};
use crate::components::settings::Settings;
use crate::rules::engine::{Game, Status};
use crate::rules::snake::Direction;
use crate::rules::tiles::{Ending, Move, Tiles};
use crate::text;

const KEYS: [&str; 4] = ["KeyD", "KeyF", "KeyJ", "KeyK"];
/// The columns, for a gamepad and for keys of one's own.
const ARROWS: [Direction; 4] = [Direction::Left, Direction::Down, Direction::Up, Direction::Right];
const CONTROLS: Hint =
    Hint { with_keys: text::TILES_HINT_KEYS, with_touch: text::TILES_HINT_TOUCH };
const COACH: Hint = Hint { with_keys: text::TILES_COACH_KEYS, with_touch: text::TILES_COACH_TOUCH };
/// Beethoven's Ode to Joy (1824), as MIDI notes.
#[rustfmt::skip]
const TUNE: &[u8] = &[
    76, 76, 77, 79, 79, 77, 76, 74, 72, 72, 74, 76, 76, 74, 74,
    76, 76, 77, 79, 79, 77, 76, 74, 72, 72, 74, 76, 74, 72, 72,
    74, 74, 76, 72, 74, 76, 77, 76, 72, 74, 76, 77, 76, 74, 72, 74, 67,
    76, 76, 77, 79, 79, 77, 76, 74, 72, 72, 74, 76, 74, 72, 72,
];

/// The most tiles, or the shortest time where the tiles are counted out.
pub fn use_tiles_best(round: Round<Tiles>) -> Best {
    let mode = round.live.peek().mode();
    let combination = format!("tiles.{}", mode.name());
    if mode.rows().is_none() {
        return use_best(combination, round.flow.score, round.standing, Measure::POINTS);
    }
    let time = |game: &Tiles| if game.status() == Status::Won { game.elapsed() } else { 0 };
    let time = Memo::new(move |_| time(&round.live.at_milestones()));
    let show = |millis| if millis == 0 { "–".into() } else { seconds(millis) };
    use_best(
        combination,
        time,
        round.standing,
        Measure { beats: |time, best| time < best, show, is_score: false },
    )
}

#[component]
pub fn TilesGame(
    round: Round<Tiles>,
    #[prop(optional)] best: Option<Best>,
    #[prop(optional)] whole_page: bool,
    #[prop(optional, into)] offers: ViewFn,
) -> impl IntoView {
    let (live, flow) = (round.live, round.flow);
    let on_tap = use_taps(round);
    let root = Root::new(whole_page);
    // A key aims at the lowest row that still has a black tile.
    let press = move |column: usize| on_tap.run((flow.score.get_untracked(), column as u8));
    let options = Settings::shared().options;
    let column_of = |arrow| ARROWS.iter().position(|&known| known == arrow);
    let read = move |key: &str| {
        let own = options.read_untracked().controls.own_key(key);
        KEYS.iter().position(|&known| known == key).or(own.and_then(column_of))
    };
    root.wire(move |_, keys| use_keys(keys, read, press));
    root.wire_gamepads(move |_, button| {
        if let Button::Arrow(arrow) = button
            && let Some(column) = column_of(arrow)
        {
            press(column);
        }
    });
    use_feedback(round, root, sound_hit);
    let ending = Memo::new(move |_| live.at_milestones().ending().map(headline)).into();
    let keep_clear =
        Signal::derive(move || match (live.game().ending(), live.game().rows().next()) {
            (Some(Ending::White { row, .. }), Some(lowest)) if row >= lowest.number + 2 => 0,
            _ => 100,
        });
    let next = Memo::new(move |_| {
        let game = live.game();
        let next = game.rows().find(|row| row.number == game.score());
        next.map(|row| row.black)
    });
    let commentary = Signal::derive(move || {
        let key = next.get().map_or("", |column| &KEYS[usize::from(column)]["Key".len()..]);
        format!("{key} {}", flow.score.get())
    });
    // Nothing moves before the first hit.
    let coach = Signal::derive(move || flow.tick_ms.get().is_none().then_some(COACH));
    let controls = ViewFn::from(|| CONTROLS.view("hint"));
    view! {
        <Frame game="tiles" name=text::TILES root flow best ending keep_clear commentary coach offers controls>
            <TilesPicture live on_tap />
        </Frame>
    }
}

/// Puts the round on the screen's clock, and returns the way to tap.
fn use_taps(round: Round<Tiles>) -> Callback<(u32, u8)> {
    let (flow, phase) = (round.flow, round.flow.phase);
    use_clock(
        Memo::new(move |_| flow.period().filter(|_| phase.get() == Phase::Beat)),
        move || phase.set(Phase::Running),
    );
    // Milliseconds that have passed and are not yet played. A tap takes one in advance.
    let owed = StoredValue::new(0.0);
    use_frames(
        Memo::new(move |_| phase.get() == Phase::Running && flow.tick_ms.get().is_some()).into(),
        move |passed| {
            let due = owed.get_value() + passed;
            owed.set_value(due - f64::from(due as u32));
            round.repeat(Move::Wait, due as u32);
        },
    );
    Callback::new(move |(number, column)| {
        let lowest = round.live.peek().rows().next();
        let is_first_tile = lowest.is_some_and(|row| (row.number, row.black) == (number, column));
        match phase.get_untracked() {
            Phase::Ready if is_first_tile => phase.set(Phase::Running),
            Phase::Beat | Phase::Running => {}
            _ => return,
        }
        owed.update_value(|owed| *owed -= 1.0);
        let tap = round.live.peek().tap_at(number, column);
        round.step(tap);
    })
}

fn sound_hit(speaker: Speaker, score: u32) {
    speaker.play(&[TUNE[(score as usize - 1) % TUNE.len()]], 1.0);
}
