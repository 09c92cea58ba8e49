//! Lists the site's own files, and copies those alone.

use std::path::Path;

use super::{Outcome, files};
use crate::manifest::Manifest;

/// The script that Trunk writes into the first page.
pub fn inline_script(root: &Path) -> Outcome<String> {
    files::read(&root.join("public/early.js"))
}

/// `inline_script` must be exactly as the first page has it, because the server allows it by its hash.
pub fn write_manifest(site: &Path, inline_script: String) -> Outcome {
    let mut files = files::names_below(site)?;
    files.retain(|name| {
        name != Manifest::FILE && !name.split('/').any(|part| part.starts_with('.'))
    });
    let json = serde_json::to_string_pretty(&Manifest { files, inline_script });
    files::write(&site.join(Manifest::FILE), json.map_err(|cause| cause.to_string())?)
}

/// Copies a site, without whatever else has been put in its folder.
pub fn copy_listed(site: &Path, copy: &Path) -> Outcome {
    let json = files::read(&site.join(Manifest::FILE))?;
    let manifest: Manifest =
        serde_json::from_str(&json).map_err(|cause| format!("{}: {cause}", Manifest::FILE))?;
    for name in manifest.files {
        files::write(&copy.join(&name), files::read_bytes(&site.join(&name))?)?;
    }
    files::write(&copy.join(Manifest::FILE), json)
}
