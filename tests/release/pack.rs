use std::fs;
use std::io::read_to_string;

use gamebox::builder::copy_listed;

use crate::site::Site;

#[test]
fn the_top_level_files_follow_the_assets_to_their_new_folder() {
    let page = r#"<link href="icon.svg"><script src="assets/boot.js"></script><p>See assets/</p>"#;
    let site = Site::packed(&[("step.html", page), ("assets/boot.js", "start();")]);
    let assets = site.assets();
    assert_eq!(site.read(&format!("{assets}/boot.js")), "start();");
    assert!(site.read("embed.js").contains(&format!(r#"import("./{assets}/widget.js")"#)));
    assert_eq!(site.read("step.html"), page.replacen("assets", &assets, 1));
}

#[test]
fn comments_go_but_not_text_that_looks_like_one() {
    let page = "<style>\n  /* Why */\n  a::after { content: '/* so */' }\n</style><!-- So --><link data-trunk rel=rust>";
    let site = Site::packed(&[("index.html", page)]);
    assert_eq!(site.read("index.html"), "<style>a::after{content:'/* so */'}</style>");

    let site = Site::packed(&[("index.html", "<script>// Why\nopen(`a  // b`, 1);</script>")]);
    assert_eq!(site.read("index.html"), "<script>open(`a  // b`,1);</script>");
}

#[test]
fn the_first_page_gets_a_first_screen_in_each_language() {
    let site = Site::packed(&[("index.html", "<main id=splash></main>")]);
    let page = site.read("index.html");
    for language in ["en", "zh", "es"] {
        assert!(page.contains(&format!(r#"<template id="first-{language}">"#)));
    }
    assert_eq!(page.matches("<td").count(), 3 * 100);
    assert!(!["data-game", "<!"].iter().any(|mark| page.contains(mark)));
}

#[test]
fn the_folder_changes_with_the_assets_and_only_then() {
    let [first, same, other] =
        ["one", "one", "two"].map(|code| Site::packed(&[("assets/page_bg.wasm", code)]).assets());
    assert_eq!(first, same);
    assert_ne!(first, other);
}

#[test]
fn compressed_copies_hold_the_same_and_are_made_only_where_they_help() {
    let text = &*"code ".repeat(500);
    let site =
        Site::packed(&[("assets/page_bg.wasm", text), ("lessons/a.html", text), ("a.png", text)]);
    let assets = site.path().join(site.assets());
    let open = |name| fs::File::open(assets.join(name)).unwrap();
    let brotli = brotli::Decompressor::new(open("page_bg.wasm.br"), 4096);
    let gzip = flate2::read::GzDecoder::new(open("page_bg.wasm.gz"));
    assert_eq!(read_to_string(brotli).unwrap(), text);
    assert_eq!(read_to_string(gzip).unwrap(), text);
    assert!(site.has("lessons/a.html.br"));
    assert!(!assets.join("boot.js.gz").exists() && !site.has("a.png.br"));
}

#[test]
fn a_copy_has_the_packed_files_but_no_hidden_one_and_none_that_came_later() {
    let text = &*"words ".repeat(100);
    let site = Site::packed(&[("index.html", text), ("site.json", text), ("levels/.DS_Store", "")]);
    fs::write(site.path().join("gamebox.db"), "private").unwrap();
    let copy = Site::of(&[]);
    copy_listed(site.path(), copy.path()).unwrap();
    for name in ["index.html.br", "sw.js", "site.json", &format!("{}/boot.js", site.assets())] {
        assert!(copy.has(name), "{name}");
    }
    assert!(!copy.has("gamebox.db") && !copy.has("levels/.DS_Store") && !copy.has("site.json.br"));
}

#[test]
fn the_manifest_has_the_inline_script_as_the_page_has_it() {
    let page = format!("<script>{}</script>", include_str!("../../public/early.js"));
    let site = Site::packed(&[("index.html", &page)]);
    let manifest: serde_json::Value = serde_json::from_str(&site.read("site.json")).unwrap();
    let listed = manifest["inline_script"].as_str().unwrap();
    assert_eq!(site.read("index.html"), format!("<script>{listed}</script>"));
}
