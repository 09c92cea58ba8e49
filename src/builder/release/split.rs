//! Splits the page's module into the first one and the lazy parts, as cargo-leptos does. Trunk cannot.

use std::fs;
use std::path::Path;
use std::process::Command;

use wasm_split_cli_support::{Options, transform};

use crate::builder::{Outcome, files};

const LOADER: &str = "./parts.js";

/// Replaces the module that Trunk has put in the site. `linked` is that module as Cargo built it.
pub fn split(root: &Path, site: &Path, linked: &Path) -> Outcome {
    let (assets, module) = (site.join("assets"), files::read_bytes(linked)?);
    let first = assets.join("page.wasm");
    let mut options = Options::new(&module);
    options.output_dir = &assets;
    options.main_out_path = &first;
    options.main_module = "./page.js";
    options.link_name = LOADER;
    transform(options).map_err(|cause| format!("{}: {cause:#}", linked.display()))?;

    let (prelude, loader) =
        (files::read(&root.join("public/instantiate.js"))?, assets.join(LOADER));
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
