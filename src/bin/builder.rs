//! Builds the parts of the site that are not Rust.
//!
//! Trunk calls it with no argument, and then as `builder manifest`: see `Trunk.toml`.
//! `scripts/build-site.sh` also calls `builder games`, which lists them, and `builder pack FOLDER`,
//! which readies a site for release.
//! `scripts/package.sh` calls `builder zip FOLDER FILE`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gamebox::builder::{GAMES, Outcome, finish, optimise, pack, write_manifest, zip_folder};

fn folder(variable: &str) -> Outcome<PathBuf> {
    let unset = || format!("{variable} is not set; `trunk build` sets it and runs this program");
    env::var_os(variable).map(PathBuf::from).ok_or_else(unset)
}

fn run() -> Outcome {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [] => finish(&folder("TRUNK_SOURCE_DIR")?, &folder("TRUNK_STAGING_DIR")?),
        [job] if job == "manifest" => write_manifest(&folder("TRUNK_STAGING_DIR")?),
        [job] if job == "games" => {
            println!("{}", GAMES.join("\n"));
            Ok(())
        }
        [job, site] if job == "pack" => {
            optimise(Path::new(site))?;
            pack(Path::new(site))
        }
        [job, folder, file] if job == "zip" => zip_folder(Path::new(folder), Path::new(file)),
        _ => {
            Err("expected no argument, `manifest`, `games`, `pack FOLDER` or `zip FOLDER FILE`"
                .into())
        }
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("builder: {cause}");
            ExitCode::FAILURE
        }
    }
}
