//! The feature `built-in-site`: builds the site, and lists its files for the program.

use std::env;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Outcome;

/// Cargo's settings for this build, which must not reach the page's.
const OURS: [&str; 6] =
    ["CARGO_FEATURE_", "CARGO_CFG_", "CARGO_ENCODED_", "CARGO_BUILD_", "RUSTC", "RUSTFLAGS"];

/// `(path, include_bytes!(…)),` for each file. Packaging names a finished site in `GAMEBOX_SITE`.
pub fn list() -> Outcome<String> {
    println!("cargo::rerun-if-env-changed=GAMEBOX_SITE");
    let site = match env::var_os("GAMEBOX_SITE") {
        Some(built) => {
            println!("cargo::rerun-if-changed={}", built.display());
            fs::canonicalize(built)?
        }
        None => build()?,
    };
    let mut list = String::new();
    list_below(&site, "", &mut list)?;
    Ok(list)
}

fn build() -> Outcome<PathBuf> {
    for source in ["src", "style", "public", "index.html"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut command = Command::new("sh");
    command.args(["scripts/build-site.sh", "--dist"]).arg(out.join("site"));
    for (name, _) in env::vars_os() {
        if OURS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            command.env_remove(name);
        }
    }
    // This build holds the lock on its own target folder, so the page's needs another.
    command.env("CARGO_TARGET_DIR", out.ancestors().nth(3).unwrap_or(&out).join("page-target"));
    let done = command.output().map_err(|cause| format!("building the site needs sh: {cause}"))?;
    match done.status.success() {
        true => Ok(out.join("site")),
        false => Err(String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).trim().into()),
    }
}

fn list_below(folder: &Path, prefix: &str, list: &mut String) -> Outcome {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (place, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if place.is_dir() {
            list_below(&place, &format!("{name}/"), list)?;
        } else {
            writeln!(list, "({name:?}, include_bytes!({place:?})),")?;
        }
    }
    Ok(())
}
