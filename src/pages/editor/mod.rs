//! `#/editor`: the level editor. The text is the only truth: the grid shows it and edits it.

mod canvas;
mod draft;
mod list;
pub mod my_levels;
mod page;
mod rules;
mod tools;
mod workspace;

use draft::Draft;
pub use page::EditorPage;
