//! Takes the comments and the spacing out of the styles and the scripts, and changes nothing else.

use std::path::Path;

use crate::builder::{Outcome, files};

pub fn folder(folder: &Path) -> Outcome {
    for (kind, minify) in [("css", styles as fn(&str) -> _), ("js", script)] {
        for file in files::list(folder, kind)? {
            let text = minify(&files::read(&file)?);
            files::write(&file, text.map_err(|cause| format!("{}: {cause}", file.display()))?)?;
        }
    }
    Ok(())
}

pub fn styles(text: &str) -> Outcome<String> {
    Ok(minifier::css::minify(text)?.to_string())
}

pub fn script(text: &str) -> Outcome<String> {
    Ok(minifier::js::minify(text)?.to_string())
}
