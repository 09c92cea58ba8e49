//! Takes the comments and the spacing out of the styles. The scripts are short, and are left to brotli.

use std::path::Path;

use crate::builder::{Outcome, files};

pub fn sheets_in(folder: &Path) -> Outcome {
    for file in files::list(folder, "css")? {
        let small = sheet(&files::read(&file)?);
        files::write(&file, small.map_err(|cause| format!("{}: {cause}", file.display()))?)?;
    }
    Ok(())
}

pub fn sheet(text: &str) -> Outcome<String> {
    Ok(minifier::css::minify(text)?.to_string().trim().to_owned())
}
