//! A folder a page, with its own components. `app/` goes round them all and chooses among them.

pub mod app;
pub mod embed;

mod daily;
mod editor;
mod journey;
mod learn;
mod levels;
mod replays;
mod room;
mod saves;
mod watch;
