//! The course leads to the starter, in small steps. `make test-course` builds and plays them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use similar::{ChangeTag, TextDiff};
use zip::ZipArchive;

use crate::program::{ROOT, built};

const DEV_CONTAINER: &str = ".devcontainer/devcontainer.json";

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

#[test]
fn no_step_up_to_the_starter_adds_more_than_35_lines() {
    let code = |step: usize| read(&format!("learn/course/steps/{step}/main.rs"));
    for step in 1..=9 {
        let (before, after) = (code(step - 1), code(step));
        let diff = TextDiff::from_lines(&before, &after);
        let added = diff.iter_all_changes().filter(|line| line.tag() == ChangeTag::Insert).count();
        assert!((1..=35).contains(&added), "step {step} adds {added} lines");
    }
}

/// The course has copies, because Cargo leaves `starter/`, a crate of its own, out of our package.
#[test]
fn the_ninth_download_is_the_starter_with_our_dev_container() {
    let file = built("downloads").join("course/snake-step-9.zip");
    let mut archive = ZipArchive::new(File::open(file).unwrap()).unwrap();
    let mut packed = |name| read_to_string(archive.by_name(name).unwrap()).unwrap();
    for name in ["Cargo.toml", "Cargo.lock", "index.html", "style.css", "src/main.rs"] {
        assert_eq!(packed(name), read(&format!("starter/{name}")), "{name}");
    }
    assert_eq!(packed(DEV_CONTAINER), read(DEV_CONTAINER));
}

#[test]
fn each_download_holds_what_its_page_says() {
    let site = built("contents");
    let top_of = |name: &str| -> BTreeSet<String> {
        let archive = ZipArchive::new(File::open(site.join("course").join(name)).unwrap()).unwrap();
        archive.file_names().filter_map(|name| name.split('/').next()).map(String::from).collect()
    };
    let page = read("learn/course/00-set-up.md");
    let listing = page.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let listed = listing.lines().filter_map(|line| line.split([' ', '/']).next());
    let project: BTreeSet<_> = listed.map(String::from).collect();
    for name in ["snake-step-0.zip", "snake-step-12.zip", "minesweeper.zip"] {
        assert_eq!(top_of(name), project, "{name}");
    }
    assert_eq!(
        Vec::from_iter(top_of("minesweeper-check.zip")),
        ["Cargo.lock", "check", "check.html"]
    );
}

/// `make test-course` holds each such file to what the program beside it really gives.
#[test]
fn the_help_quotes_only_messages_that_have_a_program() {
    let page = read("learn/course/18-help.md");
    let quoted: Vec<_> = page.lines().filter(|line| line.starts_with("[message")).collect();
    assert!(quoted.len() > 10);
    for line in quoted {
        let (_, path) = line.split_once("(../../").unwrap();
        assert!(read(&path.replace(".txt)", ".rs")).contains("fn main()"), "{line}");
    }
}

/// With no version named, Cargo takes the newest Trunk, which may need a newer Rust than ours.
#[test]
fn every_page_installs_the_trunk_that_the_checkout_takes() {
    let settings = read("Trunk.toml");
    let (_, rest) = settings.split_once("trunk-version = \">=").unwrap();
    let (version, _) = rest.split_once(',').unwrap();
    for page in ["learn/course/00-set-up.md", "starter/README.md", DEV_CONTAINER] {
        assert!(read(page).contains(&format!("cargo install --locked trunk@{version}")), "{page}");
    }
}

#[test]
fn the_starter_is_short_and_needs_four_libraries() {
    assert!(read("starter/src/main.rs").lines().count() < 220);
    let manifest = read("starter/Cargo.toml");
    let (_, list) = manifest.split_once("[dependencies]\n").unwrap();
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    let names: Vec<_> = lines.map_while(|line| Some(line.split_once(" = ")?.0)).collect();
    assert_eq!(names, ["getrandom", "gloo-timers", "leptos", "web-sys"]);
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
