//! Runs wasm-opt on each bundle. The site works without it, so nothing here fails a build.

use std::path::Path;
use std::process::Command;
use std::thread;

use super::{Outcome, files};

/// Earlier versions refuse an instruction that every bundle has, `table.fill`.
const OLDEST: u32 = 117;

/// Merging, reusing expressions and inlining large functions make the file smaller but its compressed copy larger.
const FLAGS: &str = "-Oz --flatten --rereloop -Oz --flatten --rereloop -Oz -Oz \
    --low-memory-unused --zero-filled-memory \
    --one-caller-inline-max-function-size=40 --skip-pass=merge-similar-functions --skip-pass=local-cse --skip-pass=simplify-locals \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue --enable-mutable-globals";

/// Makes each bundle of the site as small as it can be, with `wasm-opt` from `PATH`.
/// Where that cannot be done it says why, and leaves the bundle as it was.
pub fn optimise(site: &Path) -> Outcome {
    let warn = |cause: String| eprintln!("warning: {cause}, so the page is a larger download");
    let modules = files::list(&site.join("assets"), "wasm")?;
    match check_version() {
        Ok(()) => thread::scope(|scope| {
            for module in &modules {
                scope.spawn(move || shrink(module).map_err(warn));
            }
        }),
        Err(cause) => warn(cause),
    }
    Ok(())
}

fn check_version() -> Outcome {
    let answer = Command::new("wasm-opt").arg("--version").output();
    let answer = answer.map_err(|_| format!("wasm-opt {OLDEST} or later is not installed"))?;
    // As in "wasm-opt version 123 (version_123)".
    match String::from_utf8_lossy(&answer.stdout).split_whitespace().nth(2).map(str::parse::<u32>) {
        Some(Ok(version)) if version < OLDEST => {
            Err(format!("wasm-opt {version} is older than {OLDEST}"))
        }
        _ => Ok(()),
    }
}

fn shrink(module: &Path) -> Outcome {
    let mut command = Command::new("wasm-opt");
    let run = command.arg(module).args(["-o", "-"]).args(FLAGS.split(' ')).output();
    let run = run.map_err(files::failure("wasm-opt".as_ref()))?;
    if !run.status.success() {
        let said = String::from_utf8_lossy(&run.stderr);
        return Err(format!("wasm-opt failed on {} ({})", module.display(), said.trim()));
    }
    files::write(module, run.stdout)
}
