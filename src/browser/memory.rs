//! What lasts until the page closes. It is kept on the window, because a bundle's own memory
//! goes when another bundle takes over.

use js_sys::{Map, Reflect, Symbol};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// The map with this name, which is made on first use.
pub fn map(name: &str) -> Map {
    let key = Symbol::for_(&["gamebox.", name].concat());
    Reflect::get(&window(), &key).and_then(JsCast::dyn_into).unwrap_or_else(|_| {
        let map = Map::new();
        let _ = Reflect::set(&window(), &key, &map);
        map
    })
}
