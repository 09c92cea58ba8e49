//! What `public/embed.js` holds for each `<game-box>`.

use std::any::Any;

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::view::{Embeddable, Remote};
use crate::components::settings::options;
use crate::pages::split::lazy;
use crate::rules::engine::Portable;
use crate::rules::games::each_game;
use crate::rules::snake::GameBox;

/// One game. Freeing it releases its timers, listeners and sound.
#[wasm_bindgen]
pub struct Widget {
    game: Embeddable,
    remote: Remote,
    mounted: Option<Box<dyn Any>>,
}

lazy! {
    feature = "split-widget";

    in widget_games: fn all_games() -> Vec<Embeddable> { each_game!(G => Embeddable::of::<G>()).into() }
}

/// The game with this name, or else Snake. It shows nothing until it is mounted.
#[wasm_bindgen]
pub async fn widget(name: String) -> Result<Widget, JsError> {
    let game = match each_game!(G => G::NAME).iter().position(|&known| known == name) {
        None | Some(0) => Embeddable::of::<GameBox>(),
        Some(place) => all_games().await?[place],
    };
    Ok(Widget { game, remote: Remote::default(), mounted: None })
}

#[wasm_bindgen]
impl Widget {
    /// The attributes that the game follows.
    #[wasm_bindgen(js_name = optionNames)]
    pub fn option_names(&self) -> Array {
        let own = self.game.options.iter().copied();
        options::names().chain(["game"]).chain(own).map(JsValue::from).collect()
    }

    /// `options` is spelled as in an address; `level` is a level's text, or blank.
    pub fn configure(&self, options: &str, level: &str) {
        self.remote.configure(options, level);
    }

    /// Shows the game. `announce` is handed each event's name and its detail.
    pub fn mount(&mut self, into: HtmlElement, announce: Function) {
        let (view, remote) = (self.game.view, self.remote.clone());
        let mounted = leptos::mount::mount_to(into, move || view(remote, announce));
        self.mounted = Some(Box::new(mounted));
    }

    /// Pauses the game, if it is running.
    pub fn pause(&self) {
        self.remote.pause();
    }
}
