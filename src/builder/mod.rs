//! Makes the parts of the site that are not Rust, so that the page needs no parser for them,
//! and saving a lesson or a style compiles nothing.

#[cfg(feature = "release-tool")]
pub mod release;

mod archive;
mod book;
mod change;
mod course;
mod embed;
pub mod excerpt;
mod files;
pub mod highlight;
mod html;
mod insert;
mod listing;
mod manifest;
pub mod markdown;
mod no_script;
mod projects;
mod quiz;
mod site;
mod sources;
mod styles;
pub mod words;

pub use archive::zip_folder;
pub use files::Outcome;
pub use manifest::{copy_listed, inline_script, write_manifest};
pub use site::finish;
