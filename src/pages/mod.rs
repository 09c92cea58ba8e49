//! A folder a page, with its own components. `app/` goes round them all and chooses among them.

pub mod app;

mod book;
mod daily;
mod editor;
mod embed;
mod journey;
mod learn;
mod online;
mod records;
mod replays;
mod room;
mod saves;
mod split;
mod watch;
