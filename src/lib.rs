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

pub mod duel;
pub mod engine;
pub mod snake;
pub mod tiles;

mod games;

#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod css_game;
#[cfg(any(feature = "cli-lite", feature = "web"))]
#[doc(hidden)]
pub mod daily;
#[doc(hidden)]
pub mod journey;
#[doc(hidden)]
pub mod stars;

#[cfg(any(feature = "site-tool", feature = "web"))]
mod fragment;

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
pub mod pages;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod text;
