//! A small Snake for the web, and an example of a component-based game.
//!
//! The rules are plain Rust, with no browser, clock or ambient randomness:
//! the same setup and moves always give the same game.
//!
//! ```
//! use gamebox::engine::Game;
//! use gamebox::snake::{Cell, Direction, GameBox, Level, Setup, Size};
//!
//! let mut game = GameBox::new(&Setup::new(Level::open(Size::CLASSIC), 7));
//! game.step(Direction::Up);
//! assert_eq!(game.snake().head().cell, Cell::new(2, 4));
//! ```

// The types of the larger views nest deeply where Leptos can write them as HTML.
#![recursion_limit = "256"]

#[doc(hidden)]
pub mod rules;
#[doc(inline)]
pub use rules::{duel, engine, snake, tiles};

#[cfg(any(feature = "site-tool", feature = "web"))]
mod fragment;
#[cfg(any(feature = "site-tool", feature = "cli-lite"))]
mod manifest;

#[cfg(feature = "site-tool")]
#[doc(hidden)]
pub mod builder;
#[cfg(feature = "cli-lite")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli-lite")]
#[doc(hidden)]
pub mod server;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod components;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod games;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod pages;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod text;
