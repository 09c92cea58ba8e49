//! `#/editor`: the level editor. The text is the only truth: the grid shows it and edits it.

mod canvas;
mod desk;
mod draft;
mod list;
pub mod my_levels;
mod rules;
mod tools;
mod workshop;

use draft::Draft;
pub use workshop::Workshop;
