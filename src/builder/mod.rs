//! Makes the parts of the site that are not Rust, so that the page needs no parser for them,
//! and saving a lesson or a style compiles nothing.

mod compress;
mod embed;
pub mod excerpt;
mod files;
mod fingerprint;
pub mod highlight;
mod html;
pub mod lesson;
mod no_script;
mod offline;
mod optimise;
mod quiz;
mod sources;
mod steps;
mod styles;
mod trim;

pub use embed::GAMES;
pub use files::Outcome;
pub use optimise::optimise;
pub use steps::{finish, pack};
