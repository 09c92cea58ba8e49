//! `<GameBox>`, `<Food>` and `<Snake>`.

use gamebox::components::round::Live;
use gamebox::engine::{Game, Random, Recording, Timeline};
use gamebox::games::snake::picture::SnakePicture;
use gamebox::snake::{Direction, Event, GameBox, Level, Safe, Setup, Size, fly};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlElement;

use crate::mount::{Mounted, mount, settle};

fn open(width: u8, height: u8) -> Setup {
    Setup::new(Level::open(Size::new(width, height).unwrap()), 3)
}

async fn shown(setup: Setup) -> (Live<GameBox>, Mounted) {
    let live = Live::new(Recording::new(setup));
    (live, mount(move || view! { <SnakePicture live /> }).await)
}

/// Each cell's classes, without those that only a step gives.
fn cells(page: &Mounted) -> Vec<String> {
    let lasts = |class: &&str| *class != "gliding" && !class.starts_with("bulge-");
    let classes = |cell: &HtmlElement| cell.class_name().split(' ').filter(lasts).collect();
    page.all("td").iter().map(classes).collect()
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
async fn the_table_matches_the_rules_after_every_tick_and_at_most_four_cells_change_shape() {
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
async fn several_steps_at_once_are_drawn_too() {
    for level in [
        "c....",
        "max-length: 4\nssc..",
        "edges: wrap\nfoods: 5\nssc..",
        "portals: on\nflip: on\nbricks: on\nssc..",
    ] {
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
async fn a_tick_wakes_five_cells_however_long_the_snake_is() {
    for rows in [0, 9] {
        let bends =
            [format!("{:.<40}", "s"), "s".repeat(40), format!("{:.>40}", "s"), "s".repeat(40)];
        let body: Vec<_> = bends.iter().cycle().take(4 * rows).cloned().collect();
        let level = format!("{:.<40}\n{}\n{:.<40}\n{:.<40}", "sssssc", body.join("\n"), "", "f");
        let (live, _page) =
            shown(Setup::new(level.replace("\n\n", "\n").parse().unwrap(), 1)).await;
        let (signals, woken) = (live.signals.core, StoredValue::new(0));
        for cell in live.peek().board().size().cells() {
            let (board, food) = (signals.board.read_only(), signals.food.read_only());
            let read =
                move || (board.get(cell), food.get(cell), signals.snake.read_only().get(cell));
            Effect::watch(read, move |_, _, _| *woken.write_value() += 1, false);
        }
        live.step(Direction::Right);
        settle().await;
        woken.set_value(0);
        live.step(Direction::Right);
        settle().await;
        assert_eq!((live.peek().snake().length(), woken.get_value()), (6 + 82 * rows, 5));
    }
}

#[wasm_bindgen_test]
async fn a_bulge_stays_where_the_meal_was_and_is_gone_before_the_tail() {
    let level = "food: 0,2\nsssssscf...........\n...................\n...................";
    let (live, page) = shown(Setup::new(level.parse().unwrap(), 1)).await;
    let mut sizes = String::new();
    for _ in 0..9 {
        live.step(Direction::Right);
        settle().await;
        let classes = page.all("td")[7].class_name();
        sizes += classes.split_once("bulge-").map_or("0", |(_, size)| &size[..1]);
    }
    assert_eq!(sizes, "333332100");
}

#[wasm_bindgen_test]
async fn seeking_glides_to_the_next_tick_and_rests_at_any_other() {
    let setup = open(10, 10);
    let flight = fly(setup.clone(), &mut Safe::new(&GameBox::new(&setup)), 1400);
    let timeline = Timeline::new(flight.replay().clone()).unwrap();
    let (live, page) = shown(setup).await;
    for (tick, glides) in
        [(1, true), (9, false), (1200, false), (1201, true), (1200, false), (0, false)]
    {
        live.seek(&timeline, tick);
        assert_eq!(*live.peek(), timeline.game_at(tick));
        assert_drawn_right(live, &page).await;
        assert_eq!(page.all(".leading").len(), usize::from(glides), "to {tick}");
    }
}

#[wasm_bindgen_test]
async fn another_board_leaves_nothing_of_the_last() {
    let drawn = |drawing: &str| Setup::new(drawing.parse().unwrap(), 1);
    let (live, page) = shown(drawn("ssc.\n....\n.x..")).await;
    for next in ["x...\n..p.\n...x", "...x\n..p.\nx..."].map(drawn) {
        live.load(Recording::new(next.clone()));
        settle().await;
        assert_eq!(page.picture(), GameBox::new(&next).to_string());
    }
}
