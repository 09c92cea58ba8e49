//! The tile game's picture: five rows on a track that slides by transform.

use std::cmp::Ordering;

use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::components::round::Live;
use crate::components::ui::cleanup::unsubscribe_on_cleanup;
use crate::rules::engine::Game;
use crate::rules::tiles::{COLUMNS, Ending, ROW, Row, Tiles};
use crate::text::{self, Phrase, fill, say};

/// The scores at which an arcade game cheers.
const CHEERS: std::ops::Range<u32> = 100..112;

// excerpt: scene
#[component]
pub fn TilesPicture(
    live: Live<Tiles>,
    /// Is told the row's number and the column.
    #[prop(optional)]
    on_tap: Option<Callback<(u32, u8)>>,
) -> impl IntoView {
    // Only `slide` changes in every frame; the memos keep the rest asleep.
    let rows = Memo::new(move |_| live.game().rows().collect::<Vec<_>>());
    let state = Memo::new(move |_| (live.at_milestones().score(), live.peek().ending()));
    let slide =
        move || format!("transform:translateY({}%)", live.game().slid() as f32 * 20.0 / ROW as f32);
    view! {
        <div class=move || if state.get().0 == 0 { "tiles untouched" } else { "tiles" }>
            <div class="track" style=slide>
                <For each=move || rows.get() key=|row| (row.number, row.black) let:row>
                    {tiles(row, state, on_tap)}
                </For>
            </div>
            <Banner live />
        </div>
    }
}

fn tiles(
    row: Row,
    state: Memo<(u32, Option<Ending>)>,
    on_tap: Option<Callback<(u32, u8)>>,
) -> impl IntoView {
    // A hit wakes two rows: the one that was next, and the one that now is.
    let turn = Memo::new(move |_| {
        unsubscribe_on_cleanup();
        state.with(|&(score, ending)| (row.number.cmp(&score), ending))
    });
    let tiles = (0..COLUMNS).map(|column| tile(row, column, turn, on_tap));
    view! { <div class="row">{tiles.collect_view()}</div> }
}

fn tile(
    row: Row,
    column: u8,
    turn: Memo<(Ordering, Option<Ending>)>,
    on_tap: Option<Callback<(u32, u8)>>,
) -> impl IntoView {
    let class = move || match turn.get() {
        (_, Some(ending)) if ending == (Ending::White { row: row.number, column }) => "cell wrong",
        _ if column != row.black => "cell",
        (Ordering::Less, _) => "cell hit",
        (Ordering::Equal, Some(Ending::Missed)) => "cell black missed",
        (Ordering::Equal, _) => "cell black next",
        (Ordering::Greater, _) => "cell black",
    };
    // The browser finds the tile under the finger in the picture that it last drew,
    // and sends each finger its own event. Clicks are not used, so nothing counts twice.
    let tap = move |event: PointerEvent| {
        // The second half of a double tap on something else has its default prevented.
        if let Some(on_tap) = on_tap.filter(|_| event.button() == 0 && !event.default_prevented()) {
            on_tap.run((row.number, column));
        }
    };
    view! { <div class=class on:pointerdown=tap></div> }
}

/// The clock, where there is one, and the cheer. Whole seconds, because new text needs layout.
#[component]
fn Banner(live: Live<Tiles>) -> impl IntoView {
    let words = Memo::new(move |_| {
        let game = live.game();
        match (game.mode().rows(), game.mode().millis()) {
            (Some(_), _) if game.ending().is_some() => Some(seconds(game.elapsed())),
            (Some(_), _) => Some(fill(text::SECONDS, &[&(game.elapsed() / 1000)])),
            (_, Some(limit)) => {
                Some(fill(text::SECONDS, &[&(limit - game.elapsed()).div_ceil(1000)]))
            }
            _ => CHEERS.contains(&game.score()).then(|| say(text::HUNDRED).to_owned()),
        }
    });
    move || words.get().map(|words| view! { <p class="banner" prop:textContent=words></p> })
}

pub fn seconds(millis: u32) -> String {
    fill(text::SECONDS, &[&format!("{}.{:02}", millis / 1000, millis % 1000 / 10)])
}

pub fn headline(ending: Ending) -> Phrase {
    match ending {
        Ending::White { .. } => text::TAPPED_WHITE,
        Ending::Missed => text::MISSED_BLACK,
        Ending::Finished => text::ALL_TILES,
        Ending::TimeUp => text::TIME_UP,
    }
}
