//! Runs wasm-opt on each bundle, once the exports that would keep dead code alive are gone.

use std::path::Path;
use std::process::Command;
use std::thread;

use wasm_encoder::{ExportSection, Module, RawSection};
use wasmparser::{Parser, Payload};

use super::{Outcome, files};

/// Inlining and merging make the file smaller, but its compressed copy larger.
const FLAGS: &str = "-Oz --converge --low-memory-unused --zero-filled-memory \
    --one-caller-inline-max-function-size=0 --skip-pass=merge-similar-functions \
    --reorder-functions-by-name --strip-debug --strip-producers --strip-target-features \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --enable-reference-types --enable-multivalue --enable-mutable-globals";

/// Leptos's server functions export three classes for streams, which no page here uses.
const STREAM_CLASS: &str = "export class IntoUnderlying";
const STREAM_EXPORT: &str = "intounderlying";
/// A closure's export is named after its whole type, with each crate's hash.
const CLOSURE_EXPORT: &str = "__closures__";

/// Makes each bundle of the site as small as it can be, with `wasm-opt` from `PATH`.
pub fn optimise(site: &Path) -> Outcome {
    let modules = files::list(&site.join("assets"), "wasm")?;
    thread::scope(|scope| {
        let runs: Vec<_> = modules.iter().map(|file| scope.spawn(|| bundle(file))).collect();
        runs.into_iter().try_for_each(|run| run.join().map_err(|_| "optimising panicked")?)
    })
}

fn bundle(file: &Path) -> Outcome {
    let script_file = files::script_of(file);
    let trimmed = trim(&files::read(&script_file)?, &files::read_bytes(file)?);
    let (script, module) = trimmed.map_err(|cause| format!("{}: {cause}", file.display()))?;
    files::write(&script_file, script)?;
    files::write(file, module)?;
    let run =
        Command::new("wasm-opt").arg(file).arg("-o").arg(file).args(FLAGS.split(' ')).status();
    match run.map_err(files::failure("wasm-opt".as_ref()))? {
        status if status.success() => Ok(()),
        status => Err(format!("{}: wasm-opt ended with {status}", file.display())),
    }
}

/// A script and its module without the streams, and with short names for the closures.
pub fn trim(script: &str, module: &[u8]) -> wasmparser::Result<(String, Vec<u8>)> {
    let (mut trimmed, mut closures) = (Module::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        if let Payload::ExportSection(exports) = payload {
            let mut kept = ExportSection::new();
            for export in exports {
                let export = export?;
                let mut name = export.name.to_owned();
                if name.contains(CLOSURE_EXPORT) {
                    name = format!("closure_{}", closures.len());
                    closures.push((export.name, name.clone()));
                }
                if !name.contains(STREAM_EXPORT) {
                    kept.export(&name, export.kind.into(), export.index);
                }
            }
            trimmed.section(&kept);
        } else if let Some((id, range)) = payload.as_section() {
            let data = &module[range.start as usize..range.end as usize];
            trimmed.section(&RawSection { id, data });
        }
    }
    // Longest first, because one name may begin with another.
    closures.sort_by_key(|(long, _)| usize::MAX - long.len());
    let rename = |script: String, (long, short): &(&str, String)| script.replace(long, short);
    Ok((closures.iter().fold(without_streams(script), rename), trimmed.finish()))
}

fn without_streams(script: &str) -> String {
    let mut rest = script.to_owned();
    while let Some(start) = rest.find(STREAM_CLASS) {
        let Some((_, after)) = rest[start..].split_once(".prototype.free;\n") else { break };
        rest = [&rest[..start], after].concat();
    }
    rest
}
