//! The module of `<game-box>` in a release, which spares a blog's readers the rest of the app.
//! What it offers is in `pages/embed/widget.rs`. While you edit, the page's own module serves.

use gamebox as _;

/// A smaller download than Rust's own allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}
