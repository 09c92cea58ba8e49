//! Lists the shipped levels and lessons, so that adding a file is all it takes to add one.

mod site;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() {
    if let Err(cause) = run() {
        cause.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn run() -> Outcome {
    let built_in = env::var_os("CARGO_FEATURE_BUILT_IN_SITE").is_some();
    write_list("site.rs", &if built_in { site::list()? } else { String::new() })?;

    let mut levels = String::new();
    for (name, file) in files("public/levels", "txt")? {
        writeln!(levels, "({name:?}, include_bytes!({file:?})),")?;
    }
    write_list("levels.rs", &levels)?;

    let mut lessons = String::new();
    for (name, file) in files("lessons", "md")? {
        let text = fs::read_to_string(&file)?;
        let title = text.lines().find_map(|line| line.strip_prefix("# "));
        let title = title.ok_or_else(|| format!("{} has no title", file.display()))?;
        let slug = name.split_once('-').map_or(name.as_str(), |(_, slug)| slug);
        writeln!(lessons, "({slug:?}, {title:?}),")?;
    }
    write_list("lessons.rs", &lessons)
}

/// The files of one kind in a folder, sorted, each with its name less the extension.
fn files(folder: &str, kind: &str) -> Outcome<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder))? {
        let file = entry?.path();
        if file.extension().is_some_and(|found| found.eq_ignore_ascii_case(kind)) {
            files.push((file.file_stem().unwrap_or_default().to_string_lossy().into_owned(), file));
        }
    }
    files.sort();
    Ok(files)
}

fn write_list(name: &str, items: &str) -> Outcome {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), format!("&[{items}]"))?)
}
