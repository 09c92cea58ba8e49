//! The rules of every game, in plain Rust. They have no Leptos, browser, clock, float or ambient
//! randomness, so the same setup and moves always give the same game.

pub mod duel;
pub mod engine;
pub mod snake;
pub mod tiles;

pub mod bot;
pub mod css_game;
#[cfg(any(feature = "cli-lite", feature = "web"))]
pub mod daily;
pub(crate) mod games;
pub mod journey;
pub mod levels;
#[cfg(any(feature = "cli-lite", feature = "web"))]
pub mod race;
pub mod records;
pub mod referee;
pub mod stars;
