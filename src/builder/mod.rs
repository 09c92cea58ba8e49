//! Makes the parts of the site that are not Rust, so that the page needs no parser for them,
//! and saving a lesson or a style compiles nothing.

mod archive;
mod book;
mod change;
mod compress;
mod embed;
pub mod excerpt;
mod files;
mod fingerprint;
mod first_screen;
pub mod highlight;
mod html;
mod insert;
mod listing;
mod manifest;
pub mod markdown;
mod no_script;
mod offline;
mod optimise;
mod projects;
mod quiz;
mod sources;
mod steps;
mod styles;
mod trim;
pub mod words;

pub use archive::zip_folder;
pub use embed::GAMES;
pub use files::Outcome;
pub use manifest::write_manifest;
pub use optimise::optimise;
pub use steps::{finish, pack};
