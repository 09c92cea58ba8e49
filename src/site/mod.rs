//! The parts of the site that are made at build time, so that the page needs no parser for them.

mod compress;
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
mod shrink;
mod sources;

use std::path::Path;

pub use optimise::{optimise, trim};

/// A step's result, or what the author has to mend.
pub type Outcome<T = ()> = Result<T, String>;

/// Adds what is made from the project in `root` to the site in `site`.
pub fn finish(root: &Path, site: &Path) -> Outcome {
    lesson::write_all(root, site)?;
    no_script::write_all(root, site)?;
    sources::write_all(root, site)
}

/// Readies a finished site for release. The live-reloading page does without, to rebuild sooner.
pub fn pack(site: &Path) -> Outcome {
    shrink::apply(site)?;
    fingerprint::apply(site)?;
    offline::apply(site)?;
    compress::apply(site)
}
