//! Lists the site's own files. The server sends these and no others, and only these are packaged,
//! so a database or a backup that lands in the same folder stays private.

use std::path::Path;

use super::{Outcome, files};

/// One path a line. `src/server/site.rs`, `build/main.rs` and `scripts/package.sh` read it.
pub const MANIFEST: &str = "files.list";

pub fn write_manifest(site: &Path) -> Outcome {
    let mut list = String::new();
    for file in files::below(site)? {
        let name = file.to_string_lossy().replace('\\', "/");
        let is_hidden = name.split('/').any(|part| part.starts_with('.'));
        if !is_hidden && name != MANIFEST {
            list += &format!("{name}\n");
        }
    }
    files::write(&site.join(MANIFEST), list)
}
