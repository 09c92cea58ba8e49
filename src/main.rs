//! The page. `public/boot.js` loads it and calls [`start`], which mounts the app.
//!
//! To see how the game is drawn, read `components/game_box.rs`, `food.rs` and `snake.rs`.
//! Its rules have the same three names, in `rules/snake/`.

use gamebox::pages::app::{App, parts};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// A smaller download than Rust's own allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// This runs as the module loads, which a step of the course does too. So it shows nothing.
fn main() {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    }
}

/// Puts the app in place of what `index.html` shows without it.
#[wasm_bindgen]
pub fn start() {
    while let Ok(Some(stand_in)) = document().query_selector("#splash, meta[name=description]") {
        stand_in.remove();
    }
    mount_to_body(App);
}

/// Fetches the other pages before they are asked for.
#[wasm_bindgen]
pub async fn prefetch() {
    parts::prefetch().await;
}

/// Runs a program of the course: see `public/step.js`.
#[wasm_bindgen(js_name = runProgram)]
pub async fn run_program(name: String) -> Result<(), JsError> {
    parts::course_programs().await?(&name);
    Ok(())
}
