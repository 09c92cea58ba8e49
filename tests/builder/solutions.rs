//! The exercises' solutions are patches, which a change to the lines around them can break.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::program::ROOT;

#[test]
fn each_solution_applies_to_the_source() {
    let root = Path::new(ROOT);
    let files = fs::read_dir(root.join("learn/lessons/solutions")).unwrap();
    let patches: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    assert!(!patches.is_empty());
    for patch in patches {
        let output = Command::new("git")
            .args(["apply", "--check"])
            .arg(&patch)
            .current_dir(root)
            // In a copy of the source, Git would read the paths from the top of a repository above it.
            .env("GIT_CEILING_DIRECTORIES", root.parent().unwrap())
            .output()
            .unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{}: {complaint}", patch.display());
    }
}
