//! The course leads to the starter, in small steps. `make test-course` builds and plays them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use similar::{ChangeTag, TextDiff};
use zip::ZipArchive;

use crate::program::{ROOT, built};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

fn steps() -> Vec<String> {
    let count = fs::read_dir(Path::new(ROOT).join("learn/course/steps")).unwrap().count();
    (1..=count).map(|step| read(&format!("learn/course/steps/{step}.rs"))).collect()
}

#[test]
fn no_step_adds_more_than_30_lines() {
    let mut before = String::new();
    for (number, step) in (1..).zip(steps()) {
        let diff = TextDiff::from_lines(&before, &step);
        let added = diff.iter_all_changes().filter(|line| line.tag() == ChangeTag::Insert).count();
        assert!((1..=30).contains(&added), "step {number} adds {added} lines");
        before = step;
    }
}

/// The course has copies, because Cargo leaves `starter/`, a crate of its own, out of our package.
#[test]
fn the_last_download_is_the_starter_with_the_check() {
    let file = built("downloads").join(format!("course/snake-step-{}.zip", steps().len()));
    let mut archive = ZipArchive::new(File::open(file).unwrap()).unwrap();
    for name in ["Cargo.toml", "Cargo.lock", "index.html", "style.css", "src/main.rs"] {
        let packed = read_to_string(archive.by_name(name).unwrap()).unwrap();
        assert_eq!(packed, read(&format!("starter/{name}")), "{name}");
    }
    assert!(archive.by_name("check.html").is_ok() && archive.by_name("check/steps.js").is_ok());
}

#[test]
fn the_check_brings_the_lock_file_to_a_project_that_was_made_by_hand() {
    let file = File::open(built("check").join("course/check.zip")).unwrap();
    let archive = ZipArchive::new(file).unwrap();
    let names = archive.file_names().filter_map(|name| name.split('/').next());
    assert_eq!(BTreeSet::from_iter(names), ["Cargo.lock", "check", "check.html"].into());
}

/// With no version named, Cargo takes the newest Trunk, which may need a newer Rust than ours.
#[test]
fn every_page_installs_the_trunk_that_the_checkout_takes() {
    let settings = read("Trunk.toml");
    let (_, rest) = settings.split_once("trunk-version = \">=").unwrap();
    let (version, _) = rest.split_once(',').unwrap();
    for page in ["learn/course/00-set-up.md", "starter/README.md"] {
        assert!(read(page).contains(&format!("cargo install --locked trunk@{version}")), "{page}");
    }
}

#[test]
fn the_starter_is_short_and_needs_three_libraries() {
    assert!(read("starter/src/main.rs").lines().count() < 200);
    let manifest = read("starter/Cargo.toml");
    let (_, list) = manifest.split_once("[dependencies]\n").unwrap();
    let names: Vec<_> = list.lines().map_while(|line| Some(line.split_once(" = ")?.0)).collect();
    assert_eq!(names, ["getrandom", "gloo-timers", "leptos"]);
}

/// The one `wasm-bindgen` program that is installed has to serve both.
#[test]
fn the_starter_locks_our_own_wasm_bindgen() {
    let version = |lock: &str| {
        let lock = read(lock);
        lock.lines()
            .skip_while(|&line| line != r#"name = "wasm-bindgen""#)
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(version("starter/Cargo.lock"), version("Cargo.lock"));
}
