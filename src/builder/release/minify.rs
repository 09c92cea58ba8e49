//! Takes the comments and the spacing out of the styles, and out of the script in the first response.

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

/// This minifier needs every semicolon to be written out, so it is not for generated scripts.
pub fn script(text: &str) -> Outcome<String> {
    Ok(minifier::js::minify(text)?.to_string())
}
