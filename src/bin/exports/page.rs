//! What a bundle of the page offers. `public/boot.js` makes one `Page` at a time.

use std::any::Any;

use wasm_bindgen::prelude::*;

/// The running app. Freeing it takes it off the screen, for another bundle to take over.
#[wasm_bindgen]
pub struct Page {
    _mounted: Option<Box<dyn Any>>,
}

#[wasm_bindgen]
impl Page {
    /// Replaces the loading screen with the app.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { _mounted: gamebox::pages::mount(crate::PAGES) }
    }
}
