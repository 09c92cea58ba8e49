use serde_json::Value;

use crate::site::Site;

fn packed(icon: &str) -> Site {
    Site::packed(&[
        ("icon.svg", icon),
        ("css-snake.html", "small"),
        ("css-puzzle.html", "large"),
        ("lessons/food.html", &"words ".repeat(100)),
        ("levels/01-a.txt", "..p.."),
        ("assets/page_bg.wasm", "page"),
        ("assets/widget.css", ""),
    ])
}

/// What the worker's first line defines.
fn release(site: &Site) -> Value {
    let worker = site.read("sw.js");
    let line = worker.lines().next().and_then(|line| line.strip_prefix("const RELEASE = "));
    serde_json::from_str(line.unwrap().trim_end_matches(';')).unwrap()
}

#[test]
fn the_worker_lists_what_playing_needs_and_only_files_that_exist() {
    let site = packed("one");
    let files: Vec<String> = serde_json::from_value(release(&site)["files"].take()).unwrap();
    let module = format!("{}/page_bg.wasm", site.assets());
    for needed in ["index.html", "icon.svg", "css-snake.html", "lessons/food.html", &module] {
        assert!(files.iter().any(|file| file == needed), "{needed:?} is not in {files:?}");
    }
    for file in &files {
        assert!(site.has(file), "{file}");
        let unwanted = ["sw.js", "embed", "widget", "01-a", "css-puzzle", ".br", ".gz"];
        assert!(!unwanted.iter().any(|part| file.contains(part)), "{file}");
    }
}

#[test]
fn the_version_changes_with_any_kept_file_and_only_then() {
    let [first, same, other] =
        ["one", "one", "two"].map(|icon| release(&packed(icon))["version"].take());
    assert_eq!(first, same);
    assert_ne!(first, other);
}
