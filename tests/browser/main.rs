//! The components and the rules, in a browser.

mod board;
#[path = "../shared/golden.rs"]
mod golden;
mod mount;
#[path = "../shared/seeded.rs"]
mod seeded;
mod snake_game;
mod tiles;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
