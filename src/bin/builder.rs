//! Builds the parts of the site that are not Rust, and readies a site for release.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[cfg(feature = "release-tool")]
use gamebox::builder::release;
use gamebox::builder::{Outcome, copy_listed, finish, inline_script, write_manifest, zip_folder};

const USAGE: &str = "expected one of these, from the top of the project:
  builder                      as Trunk's hook: adds the lessons, the styles and the pages with no script
  builder manifest             as Trunk's last hook: lists the site's files
  builder release SITE BUILT   splits, optimises and compresses; needs the feature release-tool
  builder copy SITE FOLDER     copies the site's own files
  builder zip FOLDER FILE      writes an archive";

fn folder(variable: &str) -> Outcome<PathBuf> {
    let unset = || format!("{variable} is not set; `trunk build` sets it and runs this program");
    env::var_os(variable).map(PathBuf::from).ok_or_else(unset)
}

fn run() -> Outcome {
    match &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] {
        [] => finish(&folder("TRUNK_SOURCE_DIR")?, &folder("TRUNK_STAGING_DIR")?),
        [job] if job == Path::new("manifest") => write_manifest(
            &folder("TRUNK_STAGING_DIR")?,
            inline_script(&folder("TRUNK_SOURCE_DIR")?)?,
        ),
        #[cfg(feature = "release-tool")]
        [job, site, built] if job == Path::new("release") => {
            release::split(Path::new("."), site, built, "page")?;
            release::split(Path::new("."), site, built, "widget")?;
            for cause in release::optimise(site, Path::new("wasm-opt"))? {
                eprintln!("warning: {cause}, so the page is a larger download");
            }
            release::pack(Path::new("."), site)
        }
        [job, site, copy] if job == Path::new("copy") => copy_listed(site, copy),
        [job, folder, file] if job == Path::new("zip") => zip_folder(folder, file),
        _ => Err(USAGE.into()),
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
