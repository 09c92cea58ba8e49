//! What a bundle offers to `public/embed.js`, which makes a `Widget` for each `<game-box>`.

use std::any::Any;

use gamebox::components::embed::{Embed, Embeddable, Remote};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// One game. Freeing it releases its timers, listeners and sound.
#[wasm_bindgen]
pub struct Widget {
    game: Embeddable,
    remote: Remote,
    mounted: Option<Box<dyn Any>>,
}

#[wasm_bindgen]
impl Widget {
    /// The game with this name, which shows nothing until it is mounted.
    #[wasm_bindgen(constructor)]
    pub fn new(game: &str) -> Self {
        let game = Embeddable::named(game, crate::GAMES);
        Self { game, remote: Remote::default(), mounted: None }
    }

    /// The attributes that the game follows.
    #[wasm_bindgen(js_name = optionNames)]
    pub fn option_names(&self) -> js_sys::Array {
        self.game.option_names().map(JsValue::from).collect()
    }

    /// `options` is spelled as in an address; `level` is a level's text, or blank.
    pub fn configure(&self, options: &str, level: &str) {
        self.remote.configure(options, level);
    }

    /// Shows the game. `announce` is handed each event's name, and its detail as JSON.
    pub fn mount(&mut self, into: web_sys::HtmlElement, announce: js_sys::Function) {
        let (game, remote) = (self.game, self.remote.clone());
        let embed = move || view! { <Embed game kit=crate::KIT remote announce /> };
        self.mounted = Some(Box::new(leptos::mount::mount_to(into, embed)));
    }

    /// Pauses the game, if it is running.
    pub fn pause(&self) {
        self.remote.pause();
    }
}
