//! Reading and writing, with errors that name the file.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Outcome;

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

/// The script that wasm-bindgen wrote for a module.
pub fn script_of(module: &Path) -> PathBuf {
    module.to_string_lossy().replace("_bg.wasm", ".js").into()
}

fn make_folder_of(file: &Path) -> Outcome {
    file.parent().map_or(Ok(()), |folder| fs::create_dir_all(folder).map_err(failure(folder)))
}

/// Makes the file's folder too.
pub fn write(file: &Path, content: impl AsRef<[u8]>) -> Outcome {
    make_folder_of(file)?;
    fs::write(file, content).map_err(failure(file))
}

/// Makes the new folder too.
pub fn rename(from: &Path, to: &Path) -> Outcome {
    make_folder_of(to)?;
    fs::rename(from, to).map_err(failure(from))
}

/// The files at any depth below a folder, by their paths from it, sorted.
pub fn below(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(failure(folder))? {
        let name = PathBuf::from(entry.map_err(failure(folder))?.file_name());
        if folder.join(&name).is_dir() {
            files.extend(below(&folder.join(&name))?.iter().map(|inner| name.join(inner)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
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
