//! From a site whose WebAssembly is ready to one that can be published, step by step.

use std::fs;
use std::path::Path;

use super::{compress, fingerprint, minify, offline, pages};
use crate::builder::{Outcome, embed, files, inline_script, write_manifest};
use crate::manifest::Manifest;

/// `root` is the project, and `site` the site.
pub fn pack(root: &Path, site: &Path) -> Outcome {
    // Trunk's hook has listed the files as they were.
    let _ = fs::remove_file(site.join(Manifest::FILE));
    minify::sheets_in(&site.join("assets"))?;
    let assets = fingerprint::apply(site)?;
    pages::rewrite_all(site, &assets)?;
    files::write(&site.join("embed.js"), embed::script(root, &assets, "widget.js")?)?;
    offline::write_worker(root, site)?;
    compress::apply(site)?;
    write_manifest(site, minify::script(&inline_script(root)?)?)
}
