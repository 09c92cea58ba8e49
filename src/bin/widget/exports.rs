//! What each of the embed's bundles offers. `public/embed.js` makes a `Widget` for each `<game-box>`.

use std::any::Any;

use gamebox::pages::embed::{Embed, Remote};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::GAME;

/// One running game. Freeing it releases its timers, listeners and sound.
#[wasm_bindgen]
pub struct Widget {
    remote: Remote,
    _mounted: Box<dyn Any>,
}

#[wasm_bindgen]
impl Widget {
    /// `options` is spelled as in an address; `level` is a level's text, or blank.
    #[wasm_bindgen(constructor)]
    pub fn new(
        into: web_sys::HtmlElement,
        options: &str,
        level: &str,
        announce: js_sys::Function,
    ) -> Self {
        let remote = Remote::default();
        remote.configure(options, level);
        let shared = remote.clone();
        let mounted = leptos::mount::mount_to(
            into,
            move || view! { <Embed game=GAME remote=shared announce /> },
        );
        Self { remote, _mounted: Box::new(mounted) }
    }

    /// Follows a change of the element's attributes or text.
    pub fn configure(&self, options: &str, level: &str) {
        self.remote.configure(options, level);
    }

    /// Pauses the game, if it is running.
    pub fn pause(&self) {
        self.remote.pause();
    }
}

/// The style sheet for the shadow root.
#[wasm_bindgen]
pub fn styles() -> String {
    GAME.styles()
}
