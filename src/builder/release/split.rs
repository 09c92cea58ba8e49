//! Splits a module into the first download and the lazy parts, as cargo-leptos does. Trunk cannot.

use std::fs;
use std::path::Path;
use std::process::Command;

use wasm_split_cli_support::{Options, transform};

use crate::builder::{Outcome, files};

/// Writes the files of the program `name` into the site, over any that Trunk has put there.
/// `built` is the folder in which Cargo has left its module.
pub fn split(root: &Path, site: &Path, built: &Path, name: &str) -> Outcome {
    let (assets, linked) = (site.join("assets"), built.join(format!("{name}.wasm")));
    let (module, first) = (files::read_bytes(&linked)?, assets.join(format!("{name}.wasm")));
    let (script, loader) = (format!("./{name}.js"), format!("./{name}_parts.js"));
    let mut options = Options::new(&module);
    options.output_dir = &assets;
    options.main_out_path = &first;
    options.main_module = &script;
    options.link_name = &loader;
    transform(options).map_err(|cause| format!("{}: {cause:#}", linked.display()))?;

    let (prelude, loader) =
        (files::read(&root.join("public/instantiate.js"))?, assets.join(loader));
    files::write(&loader, prelude + &files::read(&loader)?)?;

    let mut bindgen = Command::new("wasm-bindgen");
    // The parts use the first module's table and stack pointer, which `--keep-lld-exports` keeps.
    bindgen.args(["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle"]);
    let status = bindgen.arg("--out-dir").arg(&assets).arg(&first).status();
    if !status.map_err(files::failure("wasm-bindgen".as_ref()))?.success() {
        return Err(format!("wasm-bindgen failed on {}", first.display()));
    }
    fs::remove_file(&first).map_err(files::failure(&first))
}
