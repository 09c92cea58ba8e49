use std::fs;
use std::path::{Path, PathBuf};

use crate::release::{built_from, hash};

fn built(name: &str, icon: &str) -> PathBuf {
    let files = [
        ("index.html", "<p>Hello</p>"),
        ("icon.svg", icon),
        ("css-snake.html", "small"),
        ("css-puzzle.html", "large"),
        ("lessons/food.html", &"words ".repeat(100)),
        ("embed.js", "embed();"),
        ("levels/01-a.txt", "..p.."),
        ("assets/boot.js", "boot();"),
        ("assets/play.js", "play();"),
        ("assets/play_bg.wasm", "play"),
        ("assets/widget.js", "widget();"),
        ("assets/widget_bg.wasm", "widget"),
    ];
    built_from(name, &files)
}

/// The version and the files that the worker names.
fn release(site: &Path) -> (String, Vec<String>) {
    let worker = fs::read_to_string(site.join("sw.js")).unwrap();
    let line = worker.lines().find(|line| line.starts_with("const RELEASE")).unwrap();
    let mut strings =
        line.split("leftOut").next().unwrap().split('"').skip(1).step_by(2).map(String::from);
    (strings.next().unwrap(), strings.collect())
}

#[test]
fn the_worker_lists_what_playing_needs_and_only_files_that_exist() {
    let site = built("listed", "one");
    let (_, files) = release(&site);
    let module = format!("assets/{}/play_bg.wasm", hash(&site));
    for needed in ["index.html", "icon.svg", "css-snake.html", "lessons/food.html", &module] {
        assert!(files.iter().any(|file| file == needed), "{needed:?} is not in {files:?}");
    }
    for file in &files {
        assert!(site.join(file).exists(), "{file}");
        let unwanted = ["sw.js", "embed", "widget", "01-a", "css-puzzle", ".br", ".gz"];
        assert!(!unwanted.iter().any(|part| file.contains(part)), "{file}");
    }
}

#[test]
fn the_version_changes_with_any_kept_file_and_only_then() {
    let [first, same, other] =
        ["one", "one", "two"].map(|icon| release(&built("versions", icon)).0);
    assert_eq!(first, same);
    assert_ne!(first, other);
}
