//! Lists the shipped levels, so that adding a file is all it takes to add one.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=public/levels");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("public/levels");
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("txt")));
    files.sort();
    let mut list = String::new();
    for file in files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        writeln!(list, "({name:?}, include_bytes!({file:?})),")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("levels.rs"), format!("&[{list}]"))?)
}
