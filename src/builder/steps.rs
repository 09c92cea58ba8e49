//! The builder's two jobs, step by step.

use std::path::Path;

use super::{
    Outcome, book, compress, embed, fingerprint, first_screen, manifest, no_script, offline,
    projects, sources, styles, trim,
};
use crate::fragment::{COURSE, TOUR};

/// Adds what is made from the project in `root` to the site in `site`. Every build does this.
pub fn finish(root: &Path, site: &Path) -> Outcome {
    book::write_all(root, site, TOUR)?;
    book::write_all(root, site, COURSE)?;
    projects::write_all(root, site)?;
    no_script::write_all(root, site)?;
    sources::write_all(root, site)?;
    styles::write_all(root, site)?;
    embed::write(root, site)
}

/// Readies a finished site for release. Only `make dist` does this.
pub fn pack(site: &Path) -> Outcome {
    first_screen::apply(site)?;
    trim::apply(site)?;
    fingerprint::apply(site)?;
    offline::apply(site)?;
    compress::apply(site)?;
    manifest::write_manifest(site)
}
