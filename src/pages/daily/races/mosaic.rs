//! A race on the projector: everyone's board as they play, and the standings.

use std::cmp::Reverse;
use std::time::Duration;

use leptos::prelude::*;

use super::timer::{Countdown, Timer};
use super::visit::{Racer, Races, Stage};
use crate::components::round::Live;
use crate::components::ui::confirm::Confirm;
use crate::games::snake::picture::SnakePicture;
use crate::pages::daily::table::{member_lines, table};
use crate::rules::engine::Game;
use crate::rules::race::Best;
use crate::rules::race::api::Request;
use crate::text::{self, say};

/// In a larger race the leaders' boards are shown.
const MOST_BOARDS: usize = 30;
const MOST_ROWS: usize = 10;
const FRAME_MS: u64 = 17;
/// The boards are drawn over this many frames.
const SHARED_FRAMES: usize = 8;

#[component]
pub fn LiveRace(
    races: Races,
    title: String,
    is_maker: bool,
    /// For latecomers.
    #[prop(into)]
    way_in: ViewFn,
) -> impl IntoView {
    // Each racer's place in the list and their best, with the best first.
    let order = Memo::new(move |_| {
        let racers = races.racers.read();
        let mut order: Vec<(usize, Best)> =
            racers.iter().map(|racer| racer.runner.read().best()).enumerate().collect();
        order.sort_by_key(|&(_, best)| Reverse(best));
        order
    });
    // The boards stay in the order in which their players came, so that each can find their own.
    let shown = move || {
        let mut places: Vec<_> = order.read().iter().take(MOST_BOARDS).map(|row| row.0).collect();
        places.sort();
        places
            .into_iter()
            .filter_map(|place| races.racers.read().get(place).cloned())
            .collect::<Vec<_>>()
    };
    let standings = move || {
        let (order, racers) = (order.read(), races.racers.read());
        let rows = order.iter().filter_map(|&(place, best)| {
            let rank = best.rank_among(order.iter().map(|row| row.1));
            racers.get(place).map(|racer| (&*racer.member, &*racer.name, rank, best.score))
        });
        let mut lines = member_lines(rows, None);
        lines.truncate(MOST_ROWS);
        table(say(text::BEST_GAMES), &lines, "")
    };
    let columns = move || columns_for(races.racers.read().len().clamp(1, MOST_BOARDS));
    let is_counting = Memo::new(move |_| matches!(races.stage.get(), Stage::Countdown(_)));
    let countdown = move || {
        let setup = races.heat.get().filter(|_| is_counting.get())?.setup;
        Some(view! { <Countdown races setup /> })
    };
    let end = Callback::new(move |()| races.command(Request::End));
    view! {
        <div class="document projector live-race" data-race="">
            <div class="heading">
                <h2><bdi>{title}</bdi></h2>
                <p role="status" prop:textContent=move || races.trouble().map_or("", say)></p>
                <Show when=move || is_maker && races.stage.get() != Stage::TimeUp>
                    <div class="row"><Confirm label=text::END_RACE question=text::SCORES_SO_FAR_COUNT yes=text::END_NOW on_yes=end /></div>
                </Show>
                <Timer races />
            </div>
            <ul class="mosaic" style=move || format!("--across:{}", columns())>
                <ForEnumerate each=shown key=|racer| (racer.key, racer.name.clone()) let(place, racer)>
                    <Board racer place=place.get_untracked() />
                </ForEnumerate>
            </ul>
            <div class="side">{standings} {way_in.run()}</div>
            {countdown}
        </div>
    }
}

/// The space is about half as wide again as it is high. The rows are filled evenly.
fn columns_for(boards: usize) -> usize {
    let most = (1..boards).find(|columns| 2 * columns * columns >= 3 * boards).unwrap_or(boards);
    boards.div_ceil(boards.div_ceil(most))
}

/// The snake jumps from cell to cell here. Thirty that glide would be too much for a school's laptop.
#[component]
fn Board(racer: Racer, place: usize) -> impl IntoView {
    let runner = RwSignal::from(racer.runner);
    let live = Live::new(runner.read_untracked().recording().clone());
    // A class's moves tend to come together, and are too much to draw in one frame.
    let delay = Duration::from_millis(FRAME_MS * (place % SHARED_FRAMES) as u64);
    let show = move || runner.try_with_untracked(|runner| live.load(runner.recording().clone()));
    Effect::new(move || {
        runner.track();
        set_timeout(move || _ = show(), delay);
    });
    let score = Memo::new(move |_| live.at_milestones().score());
    view! {
        <li>
            <p><bdi>{racer.name}</bdi> <b prop:textContent=score></b></p>
            <SnakePicture live />
        </li>
    }
}
