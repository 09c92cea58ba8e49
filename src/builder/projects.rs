//! What a learner downloads from the course: the check alone, and the project after each step.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Outcome, files};
use crate::fragment::COURSE;

/// A file's name in an archive, and its text.
type Entry = (String, String);

/// Where the site has the whole project after a step.
pub fn project_file(step: usize) -> String {
    format!("{COURSE}/snake-step-{step}.zip")
}

pub fn write_all(root: &Path, site: &Path) -> Outcome {
    let (folder, mut project) = (root.join("course/project"), Vec::new());
    for file in files::below(&folder)? {
        // Cargo would leave a folder with a Cargo.toml out of our own package.
        let name = file.to_string_lossy().replace("manifest.toml", "Cargo.toml").replace('\\', "/");
        project.push((name, files::read(&folder.join(file))?));
    }
    let check = project.iter().filter(|(name, _)| name.starts_with("check"));
    write_zip(&site.join("course/check.zip"), check)?;
    for step in 1..=files::list(&root.join("course/steps"), "rs")?.len() {
        let code = files::read(&root.join(format!("course/steps/{step}.rs")))?;
        let main = ("src/main.rs".to_owned(), code);
        write_zip(&site.join(project_file(step)), project.iter().chain([&main]))?;
    }
    // For the steps that run in the page.
    files::write(&site.join("course/style.css"), files::read(&folder.join("style.css"))?)
}

fn write_zip<'a>(file: &Path, entries: impl Iterator<Item = &'a Entry>) -> Outcome {
    files::write(file, zipped(entries).map_err(|cause| format!("{}: {cause}", file.display()))?)
}

fn zipped<'a>(entries: impl Iterator<Item = &'a Entry>) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
