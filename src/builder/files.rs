//! Reading and writing, with errors that name the file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

/// A step's result, or what the author has to mend.
pub type Outcome<T = ()> = Result<T, String>;

/// Gives a file's text by its path from the project's root.
pub type Source<'a> = &'a dyn Fn(&str) -> Outcome<String>;

pub fn failure(path: &Path) -> impl Fn(io::Error) -> String {
    move |cause| format!("{}: {cause}", path.display())
}

/// A file's text, with the same line ends on every system.
pub fn read(file: &Path) -> Outcome<String> {
    Ok(fs::read_to_string(file).map_err(failure(file))?.replace("\r\n", "\n"))
}

pub fn read_bytes(file: &Path) -> Outcome<Vec<u8>> {
    fs::read(file).map_err(failure(file))
}

/// Makes the file's folder too.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Outcome {
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).map_err(failure(folder))?;
    }
    fs::write(file, content).map_err(failure(file))
}

/// The files at any depth below a folder, by their paths from it, sorted.
pub fn below(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let entry = entry.map_err(|cause| cause.to_string())?;
        if entry.file_type().is_file() {
            files.extend(entry.path().strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(files)
}

/// The same, spelled as in an address.
pub fn names_below(folder: &Path) -> Outcome<Vec<String>> {
    Ok(below(folder)?.iter().map(|file| file.to_string_lossy().replace('\\', "/")).collect())
}

/// The files in a folder itself that have this extension, sorted.
pub fn list(folder: &Path, kind: &str) -> Outcome<Vec<PathBuf>> {
    let is_wanted = |name: &PathBuf| {
        name.iter().count() == 1
            && name.extension().is_some_and(|found| found.eq_ignore_ascii_case(kind))
    };
    Ok(below(folder)?.into_iter().filter(is_wanted).map(|name| folder.join(name)).collect())
}
