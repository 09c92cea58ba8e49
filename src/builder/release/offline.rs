//! Writes the service worker, with the list of files that it keeps.

use std::path::Path;

use serde_json::json;

use super::fingerprint;
use crate::builder::{Outcome, files};

/// Not needed to play the site: the embed, the levels' source, the picture for links, a
/// page of several megabytes, and the course's downloads.
const LEFT_OUT: [&str; 6] = ["embed.js", "widget", "levels/", "preview.png", "css-puzzle", ".zip"];

pub fn write_worker(root: &Path, site: &Path) -> Outcome {
    let is_left_out = |name: &String| LEFT_OUT.iter().any(|part| name.contains(part));
    let (left_out, kept): (Vec<_>, Vec<_>) =
        files::names_below(site)?.into_iter().partition(is_left_out);
    let version = fingerprint::of_files(site, &kept)?;
    let release = json!({ "version": version, "files": kept, "leftOut": left_out });
    let worker = files::read(&root.join("public/sw.js"))?;
    files::write(&site.join("sw.js"), format!("const RELEASE = {release};\n{worker}"))
}
