//! A bundle's allocator, which is a smaller download than Rust's own.

#[global_allocator]
static TALC: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
