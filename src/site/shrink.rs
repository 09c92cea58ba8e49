//! Takes out of the bundles what compresses badly and does nothing.

use std::collections::HashMap;
use std::path::Path;

use super::{Outcome, files};

const IMPORT: &str = "__wbg_";
const HASH_LENGTH: usize = 16;

/// wasm-bindgen ends each import's name with a random-looking hash, in the script and in the
/// module. A counter of the same length keeps the names apart, and moves no byte of the module.
pub fn apply(site: &Path) -> Outcome {
    for module_file in files::list(&site.join("assets"), "wasm")? {
        let script_file = files::script_of(&module_file);
        let mut script = without_padding(&files::read(&script_file)?);
        let mut module = files::read_bytes(&module_file)?;
        let mut uses = HashMap::new();
        for (stem, hash) in imports(&script.clone()) {
            let count = uses.entry(stem.to_owned()).and_modify(|count| *count += 1).or_insert(0);
            let (old, new) = (format!("{stem}{hash}"), format!("{stem}{count:0HASH_LENGTH$}"));
            if let Some(at) = module.windows(old.len()).position(|bytes| bytes == old.as_bytes()) {
                module[at..at + old.len()].copy_from_slice(new.as_bytes());
                script = script.replace(&old, &new);
            }
        }
        files::write(&module_file, module)?;
        files::write(&script_file, script)?;
    }
    Ok(())
}

/// Each import's name, cut before its hash.
fn imports(script: &str) -> impl Iterator<Item = (&str, &str)> {
    let names = script.lines().filter(|line| line.starts_with(IMPORT));
    let names = names.filter_map(|line| Some(line.split_once(':')?.0));
    let cut = names.filter_map(|name| name.split_at_checked(name.len().checked_sub(HASH_LENGTH)?));
    cut.filter(|(_, hash)| hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

/// Drops indentation and whole-line comments. Trunk's minifier cannot parse these scripts.
fn without_padding(script: &str) -> String {
    let is_comment =
        |line: &str| ["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start));
    let code = script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    code.flat_map(|line| [line, "\n"]).collect()
}
