//! A file for each route, and `routes.rs` to choose among them. Pages only arrange components.

mod app;
mod bot;
mod build;
mod daily;
mod editor;
mod first_screen;
mod header;
mod journey;
mod learn;
mod levels;
mod race;
mod replay;
mod replays;
mod room;
mod routes;
mod saves;
mod settings;
mod waiting;
mod watch;
mod xray;

pub use app::{Bundle, mount};
pub use first_screen::first_screens;
pub use routes::{FIRST, FULL};
