//! Zip archives, which every system opens with a double click.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Outcome, files};

/// A file's name in an archive, and its content.
pub type Entry = (String, Vec<u8>);

/// Every file below a folder, by its path from there.
pub fn entries(folder: &Path) -> Outcome<Vec<Entry>> {
    let entry = |name: String| files::read_bytes(&folder.join(&name)).map(|bytes| (name, bytes));
    files::names_below(folder)?.into_iter().map(entry).collect()
}

/// Writes an archive of what is in `folder`, without the folder itself.
pub fn zip_folder(folder: &Path, file: &Path) -> Outcome {
    write(file, entries(folder)?.iter())
}

pub fn write<'a>(file: &Path, entries: impl Iterator<Item = &'a Entry>) -> Outcome {
    files::write(file, zipped(entries).map_err(|cause| format!("{}: {cause}", file.display()))?)
}

fn zipped<'a>(entries: impl Iterator<Item = &'a Entry>) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}
