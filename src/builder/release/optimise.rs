//! Runs wasm-opt on each module. The site works without it, so nothing here fails a build.

use std::path::Path;
use std::process::Command;

use rayon::prelude::*;

use crate::builder::{Outcome, files};

/// Earlier versions refuse an instruction that every module has, `table.fill`.
const OLDEST: u32 = 117;

/// Merging, reusing expressions and inlining large functions make the file smaller but its compressed copy larger.
const FLAGS: &str = "-Oz --low-memory-unused \
    --one-caller-inline-max-function-size=40 --skip-pass=merge-similar-functions --skip-pass=local-cse --skip-pass=simplify-locals \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue --enable-mutable-globals";

/// These take five times as long and save one byte in a hundred, so only a first download gets them.
const THOROUGH: &str = "-Oz --flatten --rereloop -Oz --flatten --rereloop -Oz";

/// Makes each module of the site as small as it can be. One that `wasm_opt` fails on stays as it
/// was, and the result says why.
pub fn optimise(site: &Path, wasm_opt: &Path) -> Outcome<Vec<String>> {
    if let Err(cause) = check_version(wasm_opt) {
        return Ok(vec![cause]);
    }
    let modules = files::list(&site.join("assets"), "wasm")?;
    Ok(modules.par_iter().filter_map(|module| shrink(module, wasm_opt).err()).collect())
}

fn check_version(wasm_opt: &Path) -> Outcome {
    let answer = Command::new(wasm_opt).arg("--version").output();
    let answer = answer.map_err(|_| format!("wasm-opt {OLDEST} or later is not installed"))?;
    // As in "wasm-opt version 123 (version_123)".
    match String::from_utf8_lossy(&answer.stdout).split_whitespace().nth(2).map(str::parse::<u32>) {
        Some(Ok(version)) if version < OLDEST => {
            Err(format!("wasm-opt {version} is older than {OLDEST}"))
        }
        _ => Ok(()),
    }
}

fn shrink(module: &Path, wasm_opt: &Path) -> Outcome {
    let mut command = Command::new(wasm_opt);
    if module.to_string_lossy().ends_with("_bg.wasm") {
        command.args(THOROUGH.split(' '));
    }
    let run = command.arg(module).args(["-o", "-"]).args(FLAGS.split(' ')).output();
    let run = run.map_err(files::failure(wasm_opt))?;
    if !run.status.success() {
        let said = String::from_utf8_lossy(&run.stderr);
        return Err(format!("wasm-opt failed on {} ({})", module.display(), said.trim()));
    }
    files::write(module, run.stdout)
}
