//! `<GameBox>`, `<Food>` and `<Snake>`.

use gamebox::components::Scene;
use gamebox::engine::{Game, Random};
use gamebox::snake::{Direction, GameBox, Level, Setup, Size};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::mount::{mount, settle};

fn open(width: u8, height: u8) -> GameBox {
    GameBox::new(&Setup::new(Level::open(Size::new(width, height).unwrap()), 3))
}

#[wasm_bindgen_test]
async fn the_table_matches_the_rules_after_every_tick_and_few_cells_change() {
    let game = ArcRwSignal::new(open(5, 5));
    let shown = game.clone();
    let page = mount(move || view! { <Scene game=shown /> }).await;
    let cells = || page.all("td").iter().map(|cell| cell.outer_html()).collect::<Vec<_>>();
    let mut player = Random::new(2);
    for _ in 0..150 {
        let before = cells();
        let safe: Vec<_> = game.read_untracked().safe_moves().collect();
        game.write()
            .step(*safe.get(player.below(safe.len() as u32) as usize).unwrap_or(&Direction::Up));
        settle().await;
        assert_eq!(page.picture(), game.read_untracked().to_string());
        assert!(cells().iter().zip(before).filter(|(now, before)| *now != before).count() <= 6);
    }
    assert!(game.read_untracked().score() >= 2, "the walk must eat for this test to cover <Food>");
}

#[wasm_bindgen_test]
async fn another_board_leaves_nothing_of_the_last() {
    let game = ArcRwSignal::new(open(12, 12));
    let shown = game.clone();
    let page = mount(move || view! { <Scene game=shown /> }).await;
    let walled = GameBox::new(&Setup::new("x...\n..p.\n...x".parse().unwrap(), 1));
    for next in [walled, open(4, 9), open(20, 4)] {
        game.set(next.clone());
        settle().await;
        assert_eq!(page.picture(), next.to_string());
    }
}
