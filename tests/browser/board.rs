//! `<GameBox>`, `<Food>` and `<Snake>`.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use gamebox::components::Scene;
use gamebox::components::round::Live;
use gamebox::engine::{Game, Random, Recording, Timeline};
use gamebox::snake::{Direction, Event, GameBox, Level, Safe, Setup, Size, fly};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::mount::{Mounted, mount, settle};

fn open(width: u8, height: u8) -> Setup {
    Setup::new(Level::open(Size::new(width, height).unwrap()), 3)
}

async fn shown(setup: Setup) -> (Live<GameBox>, Mounted) {
    let live = Live::new(Recording::new(setup));
    (live, mount(move || view! { <Scene signals=live.signals /> }).await)
}

fn cells(page: &Mounted) -> Vec<String> {
    page.all("td").iter().map(|cell| cell.outer_html()).collect()
}

/// One step that the snake survives, if there is one.
fn wander(live: Live<GameBox>, player: &mut Random) -> Option<Event> {
    let safe: Vec<_> = live.peek().safe_moves().collect();
    live.step(*safe.get(player.below(safe.len() as u32) as usize).unwrap_or(&Direction::Up))
}

/// Holds the table, with every bend of the body, against one that was drawn from nothing.
async fn assert_drawn_right(live: Live<GameBox>, page: &Mounted) {
    let (fresh, fresh_page) = shown(live.replay().setup().clone()).await;
    fresh.load(live.replay().clone().play().unwrap());
    settle().await;
    assert_eq!(page.picture(), live.peek().to_string());
    assert_eq!(cells(page), cells(&fresh_page));
}

#[wasm_bindgen_test]
async fn the_table_matches_the_rules_after_every_tick_and_at_most_four_cells_change() {
    let (live, page) = shown(open(5, 5)).await;
    let (mut player, mut most) = (Random::new(2), 0);
    for _ in 0..150 {
        let before = cells(&page);
        wander(live, &mut player);
        assert_drawn_right(live, &page).await;
        most = most
            .max(cells(&page).iter().zip(before).filter(|(now, before)| *now != before).count());
    }
    assert_eq!(most, 4);
    assert!(live.peek().score() >= 2, "the walk must eat for this test to cover <Food>");
}

#[wasm_bindgen_test]
async fn steps_that_a_component_missed_are_drawn_too() {
    for level in ["c....", "max-length: 4\nssc..", "edges: wrap\nfoods: 5\nssc.."] {
        let level = format!("{level}\n.....\n.....\n.....").parse().unwrap();
        let (live, page) = shown(Setup::new(level, 3)).await;
        let mut player = Random::new(5);
        for _ in 0..20 {
            for _ in 0..=player.below(4) {
                wander(live, &mut player);
            }
            assert_drawn_right(live, &page).await;
        }
    }
}

#[wasm_bindgen_test]
async fn a_tick_wakes_only_the_signals_that_its_event_names() {
    let (live, _page) = shown(open(5, 5)).await;
    let wakes = |read: Box<dyn Fn()>| {
        let count = Arc::new(AtomicU32::new(0));
        let counted = count.clone();
        Effect::watch(read, move |_, _, _| counted.fetch_add(1, Ordering::Relaxed), false);
        move || count.load(Ordering::Relaxed)
    };
    let board = wakes(Box::new(move || live.signals.board.track()));
    let food = wakes(Box::new(move || live.signals.food.track()));
    let snake = wakes(Box::new(move || live.signals.snake.track()));
    settle().await;
    let (mut player, mut steps) = (Random::new(2), 0);
    for _ in 0..150 {
        let event = wander(live, &mut player);
        steps += u32::from(matches!(event, Some(Event::Moved { .. } | Event::Ate { .. })));
        settle().await;
    }
    assert!(steps > live.peek().score() && live.peek().score() > 0);
    assert_eq!((board(), food(), snake()), (0, live.peek().score(), steps));
}

#[wasm_bindgen_test]
async fn seeking_plays_on_to_a_tick_just_ahead_and_jumps_to_any_other() {
    let setup = open(10, 10);
    let flight = fly(setup.clone(), &mut Safe::new(&GameBox::new(&setup)), 1400);
    let timeline = Timeline::new(flight.replay().clone()).unwrap();
    let (live, page) = shown(setup).await;
    // Each step is one change to the snake's signal, and so is a jump.
    for (tick, changes) in [(1, 1), (9, 8), (9, 0), (1200, 1), (1201, 1), (1200, 1), (0, 1)] {
        let before = live.signals.snake.read_untracked().version;
        live.seek(&timeline, tick);
        assert_eq!(live.signals.snake.read_untracked().version - before, changes, "to {tick}");
        assert_eq!(*live.peek(), timeline.game_at(tick));
        assert_drawn_right(live, &page).await;
    }
}

#[wasm_bindgen_test]
async fn another_board_leaves_nothing_of_the_last() {
    let (live, page) = shown(open(12, 12)).await;
    let walled = |drawing: &str| Setup::new(drawing.parse().unwrap(), 1);
    for next in [walled("x...\n..p.\n...x"), walled("...x\n..p.\nx..."), open(4, 9), open(20, 4)] {
        live.load(Recording::new(next.clone()));
        settle().await;
        assert_eq!(page.picture(), GameBox::new(&next).to_string());
    }
}
