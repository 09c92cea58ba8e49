//! What the builder tells the server about a site.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    /// The site's own files. The server sends these and no others, and only these are packaged, so
    /// a database or a backup that lands in the same folder stays private.
    pub files: Vec<String>,
    /// The script that is written into the first page, for the server's policy to allow.
    pub inline_script: String,
}

impl Manifest {
    /// Its name, at the top of the site.
    pub const FILE: &str = "site.json";
}
