//! Zip archives, which every system opens with a double click.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Outcome, files};

/// Each file's name in an archive, with its content.
pub type Entries = BTreeMap<String, Vec<u8>>;

/// Every file below a folder, by its path from there.
pub fn entries(folder: &Path) -> Outcome<Entries> {
    let entry = |name: String| files::read_bytes(&folder.join(&name)).map(|bytes| (name, bytes));
    files::names_below(folder)?.into_iter().map(entry).collect()
}

/// Writes an archive of what is in `folder`, without the folder itself.
pub fn zip_folder(folder: &Path, file: &Path) -> Outcome {
    write(file, &entries(folder)?)
}

pub fn write(file: &Path, entries: &Entries) -> Outcome {
    files::write(file, zipped(entries).map_err(|cause| format!("{}: {cause}", file.display()))?)
}

fn zipped(entries: &Entries) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}
