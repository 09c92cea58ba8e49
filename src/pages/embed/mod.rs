//! A game in somebody else's page.

mod code;
// A release has these in a module of their own: see `bin/widget.rs`.
#[cfg(not(feature = "split-page"))]
mod view;
#[cfg(not(feature = "split-page"))]
mod widget;

pub use code::EmbedCode;
