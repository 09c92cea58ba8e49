//! Moves the ready-drawn first screen into `index.html`, so that it comes with the first response.

use std::fs;
use std::path::Path;

use super::{Outcome, files};

pub fn apply(site: &Path) -> Outcome {
    let (drawn, page) = (site.join("first-screen.html"), site.join("index.html"));
    if !drawn.exists() {
        return Ok(());
    }
    let body = format!("<body>{}", files::read(&drawn)?);
    files::write(&page, files::read(&page)?.replacen("<body>", &body, 1))?;
    fs::remove_file(&drawn).map_err(files::failure(&drawn))
}
