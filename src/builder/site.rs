//! What every build does to the site that Trunk is making, step by step.

use std::path::Path;

use super::{Outcome, book, embed, files, no_script, projects, sources, styles};
use crate::fragment::{COURSE, TOUR};

/// Adds what is made from the project in `root` to the site in `site`.
pub fn finish(root: &Path, site: &Path) -> Outcome {
    book::write_all(root, site, TOUR)?;
    book::write_all(root, site, COURSE)?;
    projects::write_all(root, site)?;
    no_script::write_all(root, site)?;
    sources::write_all(root, site)?;
    styles::write_all(root, site)?;
    files::write(&site.join("embed.js"), embed::script(root, "assets/", "page.js")?)
}
