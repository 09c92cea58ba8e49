use std::fs;
use std::io::read_to_string;
use std::path::{Path, PathBuf};

use gamebox::builder::pack;

use crate::program::{ROOT, empty_folder, run};

const PAGE: &str = "<link href=icon.svg rel=icon><script src=assets/boot.js></script>\
    <link data-bin=play data-trunk rel=rust><p>Hello</p>";

/// A small site with `program` as its WebAssembly, after the build step.
fn built(name: &str, program: &str) -> PathBuf {
    let files = [
        ("index.html", PAGE),
        ("embed.js", "import './assets/boot.js';"),
        ("picture.png", &"pixels ".repeat(100)),
        ("lessons/food.html", &"words ".repeat(100)),
        ("assets/boot.js", "start();"),
        ("assets/play.js", "load();"),
        ("assets/play_bg.wasm", program),
    ];
    built_from(name, &files)
}

/// Packs these files alone: compressing the real pages with no script takes a minute.
pub fn built_from(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let site = empty_folder(name);
    for (file, content) in files {
        fs::create_dir_all(site.join(file).parent().unwrap()).unwrap();
        fs::write(site.join(file), content).unwrap();
    }
    pack(&site).unwrap();
    site
}

/// The name of the one thing in `assets/`.
pub fn hash(site: &Path) -> String {
    let entries: Vec<_> = fs::read_dir(site.join("assets")).unwrap().flatten().collect();
    assert_eq!(entries.len(), 1);
    entries[0].file_name().into_string().unwrap()
}

#[test]
fn the_top_level_files_follow_the_assets_to_their_new_folder() {
    let site = built("moved", "one");
    let hash = hash(&site);
    let read = |file: &str| fs::read_to_string(site.join(file)).unwrap();
    assert_eq!(read(&format!("assets/{hash}/boot.js")), "start();");
    assert_eq!(read("embed.js"), format!("import './assets/{hash}/boot.js';"));
    assert_eq!(
        read("index.html"),
        format!(
            "<link href=icon.svg rel=icon><script src=assets/{hash}/boot.js></script><p>Hello</p>"
        )
    );
}

#[test]
fn the_folder_changes_with_the_assets_and_only_then() {
    let [first, same, other] = ["one", "one", "two"].map(|program| hash(&built("hashes", program)));
    assert_eq!(first, same);
    assert_ne!(first, other);
}

#[test]
fn compressed_copies_hold_the_same_and_are_made_only_where_they_help() {
    let program = "code ".repeat(500);
    let site = built("packed", &program);
    let assets = site.join("assets").join(hash(&site));
    let open = |name| fs::File::open(assets.join(name)).unwrap();
    let brotli = brotli::Decompressor::new(open("play_bg.wasm.br"), 4096);
    let gzip = flate2::read::GzDecoder::new(open("play_bg.wasm.gz"));
    assert_eq!(read_to_string(brotli).unwrap(), program);
    assert_eq!(read_to_string(gzip).unwrap(), program);
    assert!(site.join("lessons/food.html.br").exists());
    assert!(!assets.join("boot.js.gz").exists() && !site.join("picture.png.br").exists());
}

#[test]
fn a_development_build_is_not_packed_and_has_no_worker() {
    let site = empty_folder("unpacked");
    fs::write(site.join("index.html"), PAGE).unwrap();
    assert!(run(Path::new(ROOT), &site).status.success());
    assert_eq!(fs::read_to_string(site.join("index.html")).unwrap(), PAGE);
    assert!(site.join("lessons/en/food.html").exists());
    assert!(!site.join("lessons/en/food.html.br").exists() && !site.join("sw.js").exists());
}

#[test]
fn the_manifest_names_the_packed_files_but_no_hidden_one() {
    let files = [
        ("index.html", &*"words ".repeat(100)),
        ("assets/boot.js", "start();"),
        ("embed.js", ""),
        ("levels/.DS_Store", ""),
        // Trunk's hook has written one before the site is packed.
        ("files.list", "assets/boot.js\n"),
    ];
    let site = built_from("manifest", &files);
    let list = fs::read_to_string(site.join("files.list")).unwrap();
    let boot = format!("assets/{}/boot.js", hash(&site));
    let expected = [
        &*boot,
        "embed.js",
        "index.html",
        "index.html.br",
        "index.html.gz",
        "sw.js",
        "sw.js.br",
        "sw.js.gz",
    ];
    assert_eq!(Vec::from_iter(list.lines()), expected);
}
