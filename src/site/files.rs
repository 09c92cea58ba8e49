//! Reading and writing, with errors that name the file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Outcome;

fn failure(path: &Path) -> impl Fn(io::Error) -> String {
    move |cause| format!("{}: {cause}", path.display())
}

/// A file's text, with the same line ends on every system.
pub fn read(file: &Path) -> Outcome<String> {
    Ok(fs::read_to_string(file).map_err(failure(file))?.replace("\r\n", "\n"))
}

/// Makes the file's folder too.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Outcome {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).map_err(failure(folder))?;
    }
    fs::write(file, content).map_err(failure(file))
}

/// The files in a folder that have this extension, sorted.
pub fn list(folder: &Path, kind: &str) -> Outcome<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(failure(folder))? {
        let file = entry.map_err(failure(folder))?.path();
        if file.extension().is_some_and(|found| found.eq_ignore_ascii_case(kind)) {
            files.push(file);
        }
    }
    files.sort();
    Ok(files)
}
