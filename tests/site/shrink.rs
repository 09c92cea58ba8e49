use std::fs;

use crate::release::{built_from, hash};

/// A script and its module, after the build step.
fn shrunk(name: &str, script: &str, module: &str) -> [String; 2] {
    let files = [("index.html", ""), ("assets/a.js", script), ("assets/a_bg.wasm", module)];
    let site = built_from(name, &files);
    let assets = site.join("assets").join(hash(&site));
    ["a.js", "a_bg.wasm"].map(|file| fs::read_to_string(assets.join(file)).unwrap())
}

#[test]
fn imports_are_renamed_alike_on_both_sides_and_stay_apart() {
    let names = |[get, other_get, set]: [&str; 3]| {
        [
            format!("__wbg_get_{get}: a,\n__wbg_get_{other_get}: b,\n__wbg_set_{set}: c,\n"),
            format!("\0__wbg_set_{set}\0__wbg_get_{other_get}\0__wbg_get_{get}\0"),
        ]
    };
    let [script, module] = names(["9f8e7d6c5b4a3921", "1a2b3c4d5e6f7a8b", "abcdef0123456789"]);
    let counted = names(["0000000000000000", "0000000000000001", "0000000000000000"]);
    assert_eq!(shrunk("renamed", &script, &module), counted);
}

#[test]
fn a_name_with_no_hash_or_not_in_the_module_is_left_alone() {
    let script = "__wbg_a: a,\n__wbg_a_long_name_with_no_hash: b,\n__wbg_c_9f8e7d6c5b4a3921: c,\n";
    let module = "__wbg_a __wbg_a_long_name_with_no_hash";
    assert_eq!(shrunk("unnamed", script, module), [script, module]);
}

#[test]
fn comments_and_indentation_go_and_code_stays() {
    let script = "/**\n * Adds.\n */\nfunction f() {\n\n    // Why.\n    return 'a // b';\n}\n";
    assert_eq!(shrunk("padding", script, "")[0], "function f() {\nreturn 'a // b';\n}\n");
}
