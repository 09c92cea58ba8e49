//! The feature `built-in-site`: builds the site that goes into the program.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// Cargo's settings for this build, which must not reach the page's.
const OURS: [&str; 6] =
    ["CARGO_FEATURE_", "CARGO_CFG_", "CARGO_ENCODED_", "CARGO_BUILD_", "RUSTC", "RUSTFLAGS"];

/// The finished site. Packaging names one in `GAMEBOX_SITE`.
pub fn folder() -> Result<PathBuf, Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=GAMEBOX_SITE");
    let Some(built) = env::var_os("GAMEBOX_SITE") else { return build() };
    println!("cargo::rerun-if-changed={}", built.display());
    Ok(fs::canonicalize(built)?)
}

fn build() -> Result<PathBuf, Box<dyn Error>> {
    for source in ["src", "style", "public", "lessons", "course", "index.html"] {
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
