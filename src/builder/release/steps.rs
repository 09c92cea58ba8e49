//! From a site whose WebAssembly is ready to one that can be published, step by step.

use std::path::Path;

use super::{compress, fingerprint, minify, offline, pages};
use crate::builder::{Outcome, embed, files, manifest};

/// `root` is the project, and `site` the site.
pub fn pack(root: &Path, site: &Path) -> Outcome {
    minify::folder(&site.join("assets"))?;
    let assets = fingerprint::apply(site)?;
    let early = minify::script(&files::read(&root.join("public/early.js"))?)?;
    pages::rewrite_all(site, &assets, &early)?;
    files::write(&site.join("embed.js"), embed::script(root, &assets)?)?;
    offline::write_worker(root, site)?;
    compress::apply(site)?;
    manifest::write_manifest(site, early)
}
