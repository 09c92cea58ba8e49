//! `<TilesGame>`: keys in, the DOM out.

use gamebox::components::round::Round;
use gamebox::engine::Recording;
use gamebox::games::tiles::TilesGame;
use gamebox::tiles::{Mode, Setup, Tiles};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::mount::{Mounted, mount};

async fn classic() -> Mounted {
    let deal = || Recording::<Tiles>::new(Setup::new(Mode::Classic, 7));
    mount(move || view! { <TilesGame round=Round::new(deal()).then(deal) /> }).await
}

/// Presses the key `aside` columns from the lowest black tile.
async fn aim(page: &Mounted, aside: usize) {
    let next = page.all(".cell").iter().position(|cell| cell.class_list().contains("next"));
    page.press(["KeyD", "KeyF", "KeyJ", "KeyK"][(next.unwrap() + aside) % 4]).await;
}

#[wasm_bindgen_test]
async fn hit_tiles_tap_a_white_one_and_start_again() {
    let page = classic().await;
    let shown = || (page.state(), page.one("[data-score]").inner_text(), page.all(".wrong").len());
    assert_eq!((page.all(".cell").len(), page.all(".black").len()), (20, 5));
    aim(&page, 1).await;
    assert_eq!(shown(), ("ready".into(), "0".into(), 0));
    aim(&page, 0).await;
    aim(&page, 0).await;
    assert_eq!(shown(), ("running".into(), "2".into(), 0));
    aim(&page, 1).await;
    assert_eq!(shown(), ("over".into(), "2".into(), 1));
    assert_eq!(page.one(".card .cause").inner_text(), "You tapped a white tile");
    page.restart().await;
    assert_eq!(shown(), ("running".into(), "0".into(), 0));
}

#[wasm_bindgen_test]
async fn two_tile_games_do_not_share_keys() {
    let (one, other) = (classic().await, classic().await);
    aim(&one, 0).await;
    assert_eq!((one.state(), other.state()), ("running".into(), "ready".into()));
}
