use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::lessons::LESSON;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub fn run(root: &Path, site: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_builder"));
    command.env("TRUNK_SOURCE_DIR", root).env("TRUNK_STAGING_DIR", site).output().unwrap()
}

pub fn built(name: &str) -> PathBuf {
    let site = empty_folder(name);
    let output = run(Path::new(ROOT), &site);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    site
}

#[test]
fn a_source_page_is_the_component_and_then_its_rules() {
    let site = built("sources");
    for name in ["game_box", "food", "snake"] {
        let html = fs::read_to_string(site.join(format!("source/{name}.html"))).unwrap();
        assert!(html.starts_with("<!--gamebox-->"));
        let text: String = html.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
        let text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        let whole = ["components", "rules/snake"].map(|folder| {
            let path = format!("src/{folder}/{name}.rs");
            let source = fs::read_to_string(Path::new(ROOT).join(&path)).unwrap();
            let lines = source.lines().filter(|line| !line.contains("// excerpt:"));
            path + &lines.collect::<Vec<_>>().join("\n") + "\n"
        });
        assert_eq!(text, whole.concat());
    }
}

#[test]
fn a_bad_lesson_fails_the_build_and_is_named() {
    for (name, markdown, cause) in [
        ("02-b.md", LESSON.replace(": go", ": gone"), "src/a.rs: there is no marker"),
        ("02-b.md", LESSON.replace("a.rs", "lost.rs"), "lost.rs"),
        ("02-a.md", LESSON.into(), "another page has the slug `a`"),
        ("notes.md", LESSON.into(), "like 04-food.md"),
    ] {
        let root = empty_folder("bad");
        fs::create_dir(root.join("src")).unwrap();
        fs::create_dir_all(root.join("learn/lessons")).unwrap();
        fs::write(root.join("src/a.rs"), "// excerpt: go\r\ngo();").unwrap();
        fs::write(root.join("learn/lessons/01-a.md"), LESSON).unwrap();
        fs::write(root.join("learn/lessons").join(name), markdown).unwrap();
        let output = run(&root, &root.join("dist"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1));
        assert!(said.contains(name) && said.contains(cause), "{said}");
    }
}

#[test]
fn the_list_has_each_lesson_with_its_title_and_the_embed_has_each_games_styles() {
    let site = built("lists");
    let read = |file: &str| fs::read_to_string(site.join(file)).unwrap();
    let list = read("lessons/en.txt");
    assert_eq!(list.lines().count() - 1, fs::read_dir(site.join("lessons/en")).unwrap().count());
    for (slug, rest) in list.lines().filter_map(|line| line.split_once(' ')) {
        let (_group, title) = rest.split_once(' ').unwrap();
        let first_word = title.split([' ', ',', ':']).next().unwrap();
        assert!(
            read(&format!("lessons/en/{slug}.html")).contains(&format!("<h2>{first_word}")),
            "{slug}"
        );
    }
    assert!(read("embed.js").contains(r#"import("./assets/page.js")"#));
    // Of Snake's table and of Tiles' rows.
    assert!([".food", ".track"].iter().all(|rule| read("assets/widget.css").contains(rule)));
    assert!(!site.join("lessons/en/food.html.br").exists() && !site.join("sw.js").exists());
}
