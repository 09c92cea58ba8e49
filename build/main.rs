//! Lists the shipped levels, the stages and the tables of words, so that adding a file is all it
//! takes to add one. With the feature `built-in-site` it also lists the site's files, for the program.

#[path = "../src/engine/decode.rs"]
mod decode;
mod site;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() {
    if let Err(cause) = run() {
        cause.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn run() -> Outcome {
    let mut site = String::new();
    if env::var_os("CARGO_FEATURE_BUILT_IN_SITE").is_some() {
        let folder = site::folder()?;
        for name in fs::read_to_string(folder.join("files.list"))?.lines() {
            writeln!(site, "({name:?}, include_bytes!({:?})),", folder.join(name))?;
        }
    }
    write("site.rs", format!("&[{site}]"))?;

    write("levels.rs", texts("public/levels", "txt")?)?;
    write("stages.rs", texts("public/journey", "txt")?)?;
    write("hints.rs", texts("public/journey", "moves")?)?;

    let mut words = String::new();
    for (_, file) in sources("src/text/words", "rs")? {
        writeln!(words, "include!({file:?});")?;
    }
    write("words.rs", words)
}

/// Rust for a list of files' names and their texts.
fn texts(folder: &str, kind: &str) -> Outcome<String> {
    let mut list = String::new();
    for (name, file) in sources(folder, kind)? {
        let text = decode::decode(&fs::read(file)?);
        writeln!(list, "({name:?}, {text:?}),")?;
    }
    Ok(format!("&[{list}]"))
}

/// The files of one kind in a folder of the project, each with its name less the extension.
/// Only the page uses them, so nothing else is built again when they change.
fn sources(folder: &str, kind: &str) -> Outcome<Vec<(String, PathBuf)>> {
    if env::var_os("CARGO_FEATURE_WEB").is_none() {
        println!("cargo::rerun-if-changed=build");
        return Ok(Vec::new());
    }
    println!("cargo::rerun-if-changed={folder}");
    let mut found = Vec::new();
    for (name, file) in files(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder))? {
        if let Some((stem, ending)) = name.rsplit_once('.')
            && ending.eq_ignore_ascii_case(kind)
        {
            found.push((stem.to_owned(), file));
        }
    }
    Ok(found)
}

/// The files below a folder, sorted, each with its path from there.
fn files(folder: &Path) -> Outcome<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() {
            found.push((file.strip_prefix(folder)?.to_string_lossy().into_owned(), file));
        }
    }
    Ok(found)
}

fn write(name: &str, code: String) -> Outcome {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), code)?)
}
