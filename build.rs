//! Lists the shipped levels, the stages and the tables of words, so that adding a file is all it
//! takes to add one. With the feature `built-in-site` it also builds the site, for the program.

#[path = "src/rules/engine/decode.rs"]
mod decode;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const LEVELS: &str = "public/levels";

fn main() {
    if let Err(cause) = run() {
        cause.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

fn run() -> Outcome {
    if env::var_os("CARGO_FEATURE_BUILT_IN_SITE").is_some() {
        println!("cargo::rustc-env=GAMEBOX_SITE={}", site()?.display());
    }
    // The splitter needs to know what refers to what.
    for (feature, program) in [("SPLIT_PAGE", "page"), ("SPLIT_WIDGET", "widget")] {
        if env::var_os(format!("CARGO_FEATURE_{feature}")).is_some() {
            println!("cargo::rustc-link-arg-bin={program}=--emit-relocs");
        }
    }

    write("levels.rs", texts(LEVELS, "txt")?)?;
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
/// Only the page uses any but the levels, so nothing else is built again when they change.
fn sources(folder: &str, kind: &str) -> Outcome<Vec<(String, PathBuf)>> {
    if folder != LEVELS && env::var_os("CARGO_FEATURE_WEB").is_none() {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(Vec::new());
    }
    println!("cargo::rerun-if-changed={folder}");
    let mut found = Vec::new();
    for entry in fs::read_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(folder))? {
        let file = entry?.path();
        if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind)) {
            found.push((file.file_stem().unwrap_or_default().display().to_string(), file));
        }
    }
    found.sort();
    Ok(found)
}

fn write(name: &str, code: String) -> Outcome {
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), code)?)
}

/// The folder of the finished site. Packaging names one in `GAMEBOX_SITE`.
fn site() -> Outcome<PathBuf> {
    println!("cargo::rerun-if-env-changed=GAMEBOX_SITE");
    let Some(built) = env::var_os("GAMEBOX_SITE") else { return build_site() };
    println!("cargo::rerun-if-changed={}", built.display());
    Ok(fs::canonicalize(built)?)
}

fn build_site() -> Outcome<PathBuf> {
    /// Cargo's settings for this build, which must not reach the page's.
    const OURS: [&str; 6] =
        ["CARGO_FEATURE_", "CARGO_CFG_", "CARGO_ENCODED_", "CARGO_BUILD_", "RUSTC", "RUSTFLAGS"];

    for source in ["src", "style", "public", "learn", "index.html"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut command = Command::new("sh");
    command.arg("scripts/build-site.sh").arg(out.join("site"));
    for (name, _) in env::vars_os() {
        if OURS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            command.env_remove(name);
        }
    }
    // This build holds the lock on its own target folder, so the page's needs another.
    command.env("CARGO_TARGET_DIR", out.ancestors().nth(3).unwrap_or(&out).join("page-target"));
    let done = command.output().map_err(|cause| format!("building the site needs sh: {cause}"))?;
    let said = String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned();
    if !done.status.success() {
        return Err(said.trim().into());
    }
    for warning in said.lines().filter_map(|line| line.strip_prefix("warning: ")) {
        println!("cargo::warning={warning}");
    }
    Ok(out.join("site"))
}
