//! What a learner downloads from the course: the check alone, and the project after each step.

use std::path::Path;

use super::{Outcome, archive, files};
use crate::fragment::COURSE;

/// Where the site has the whole project after a step.
pub fn project_file(step: usize) -> String {
    format!("{COURSE}/snake-step-{step}.zip")
}

pub fn write_all(root: &Path, site: &Path) -> Outcome {
    let folder = root.join("learn/course/project");
    let mut project = archive::entries(&folder)?;
    for (name, _) in &mut project {
        // Cargo would leave a folder with a Cargo.toml out of our own package.
        *name = name.replace("manifest.toml", "Cargo.toml");
    }
    // The lock file comes with the check, so that a project made by hand gets the tested versions too.
    let check =
        project.iter().filter(|(name, _)| name.starts_with("check") || name == "Cargo.lock");
    archive::write(&site.join("course/check.zip"), check)?;
    for step in 1..=files::list(&root.join("learn/course/steps"), "rs")?.len() {
        let code = files::read(&root.join(format!("learn/course/steps/{step}.rs")))?;
        let main = ("src/main.rs".to_owned(), code.into());
        archive::write(&site.join(project_file(step)), project.iter().chain([&main]))?;
    }
    // For the steps that run in the page.
    files::write(&site.join("course/style.css"), files::read(&folder.join("style.css"))?)
}
