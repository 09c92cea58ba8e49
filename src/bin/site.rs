//! Finishes the site. Trunk runs it after each build: see `Trunk.toml`.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use gamebox::site::{Outcome, finish, optimise, pack};

fn folder(variable: &str) -> Outcome<PathBuf> {
    let unset = || format!("{variable} is not set; `trunk build` sets it and runs this program");
    env::var_os(variable).map(PathBuf::from).ok_or_else(unset)
}

fn run() -> Outcome {
    let site = folder("TRUNK_STAGING_DIR")?;
    finish(&folder("TRUNK_SOURCE_DIR")?, &site)?;
    // scripts/build-site.sh sets this, so `trunk serve` never gets a service worker.
    if env::var_os("GAMEBOX_PUBLISH").is_some() {
        optimise(&site)?;
        pack(&site)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("site: {cause}");
            ExitCode::FAILURE
        }
    }
}
