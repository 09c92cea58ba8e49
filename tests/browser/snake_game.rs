//! `<SnakeGame>`: clicks and keys in, the DOM out.

use gamebox::components::round::Round;
use gamebox::engine::Recording;
use gamebox::games::snake::SnakeGame;
use gamebox::games::snake::play::use_play;
use gamebox::snake::{Setup, Speed};
use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::mount::{Mounted, mount, settle};

async fn turn_based(level: &str) -> Mounted {
    let mut setup = Setup::new(level.parse().unwrap(), 1);
    setup.speed = Speed::TURN;
    let deal = move || Recording::new(setup.clone());
    mount(move || view! { <SnakeGame play=use_play(Round::new(deal()).then(deal)) /> }).await
}

#[wasm_bindgen_test]
async fn start_eat_crash_and_start_again() {
    let page = turn_based("food: 0,0\n....\nsscf\n....").await;
    assert_eq!(page.state(), "ready");
    page.one("button.primary").click();
    settle().await;
    assert_eq!(page.state(), "running");
    page.press("ArrowRight").await;
    assert_eq!(page.picture(), "f...\nsssc\n....\n");
    assert_eq!(page.one("[data-score]").inner_text(), "1");
    page.press("KeyD").await;
    page.press("ArrowUp").await;
    assert_eq!(
        (page.state(), page.one(".card .cause").inner_text()),
        ("over".into(), "You hit the wall".into())
    );
    page.restart().await;
    assert_eq!((page.state(), page.picture()), ("running".into(), "....\nsscf\n....\n".into()));
}

#[wasm_bindgen_test]
async fn the_opposite_key_does_nothing() {
    let page = turn_based("...f\nssc.\n....").await;
    page.press("ArrowLeft").await;
    assert_eq!(page.picture(), "...f\nssc.\n....\n");
}

#[wasm_bindgen_test]
async fn two_games_do_not_share_keys() {
    let (one, other) = (turn_based("...f\nssc.\n....").await, turn_based("...f\nssc.\n....").await);
    one.press("ArrowUp").await;
    assert_eq!((one.state(), other.state()), ("running".into(), "ready".into()));
}
