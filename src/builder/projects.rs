//! What a learner downloads from the course: the project after each step, and Minesweeper.

use std::path::Path;

use super::{Outcome, archive, files};
use crate::fragment::COURSE;

/// Where the site has the whole project after a step.
pub fn project_file(step: usize) -> String {
    format!("{COURSE}/snake-step-{step}.zip")
}

pub fn write_all(root: &Path, site: &Path) -> Outcome {
    let (course, downloads) = (root.join("learn").join(COURSE), site.join(COURSE));
    for step in 0.. {
        let folder = course.join(format!("steps/{step}"));
        if !folder.exists() {
            break;
        }
        archive::write(&site.join(project_file(step)), &project(&course, &folder)?)?;
    }
    let mut mines = project(&course, &course.join("mines"))?;
    archive::write(&downloads.join("minesweeper.zip"), &mines)?;
    // The lock file comes with the check, so that a project made by hand gets the tested versions too.
    mines.retain(|name, _| name.starts_with("check") || name == "Cargo.lock");
    archive::write(&downloads.join("minesweeper-check.zip"), &mines)?;
    // For the programs that run in the page.
    files::write(&downloads.join("style.css"), files::read(&course.join("project/style.css"))?)?;
    files::write(&downloads.join("mines.css"), files::read(&course.join("mines/style.css"))?)
}

/// The files that every project has, with those of `own` laid over them.
fn project(course: &Path, own: &Path) -> Outcome<archive::Entries> {
    let mut entries = archive::entries(&course.join("project"))?;
    entries.extend(archive::entries(own)?);
    Ok(entries.into_iter().map(|(name, content)| (place(name), content)).collect())
}

/// Cargo would leave a folder with a Cargo.toml out of our own package, and may skip a hidden one.
fn place(name: String) -> String {
    match name.as_str() {
        "manifest.toml" => "Cargo.toml".into(),
        "devcontainer.json" => format!(".devcontainer/{name}"),
        _ if name.ends_with(".rs") => format!("src/{name}"),
        _ => name,
    }
}
