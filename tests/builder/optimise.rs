//! `builder pack` with each kind of wasm-opt that a machine may have. Here they are shell scripts.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::program::empty_folder;
use crate::release::hash;

/// Packs a site with this `wasm-opt` alone on `PATH`. Returns its module, and the warnings.
fn packed(name: &str, wasm_opt: Option<(u32, &str)>) -> (String, String) {
    let (site, tools) = (empty_folder(name), empty_folder(&format!("{name}-tools")));
    fs::create_dir(site.join("assets")).unwrap();
    fs::write(site.join("assets/play_bg.wasm"), "large").unwrap();
    fs::write(site.join("index.html"), "<style>\n  /* Why */\n  a { top: 0 }\n</style><!-- So -->")
        .unwrap();
    for script in ["embed.js", "assets/boot.js"] {
        fs::write(site.join(script), "// Why\n/** How */\n  go('https://a.example');\n").unwrap();
    }
    if let Some((version, work)) = wasm_opt {
        let say_version = format!("echo 'wasm-opt version {version} (version_{version})'");
        let script =
            format!("#!/bin/sh\nif [ $1 = --version ]; then {say_version}; else {work}; fi");
        fs::write(tools.join("wasm-opt"), script).unwrap();
        fs::set_permissions(tools.join("wasm-opt"), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_builder"));
    let output = command.arg("pack").arg(&site).env("PATH", tools).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && site.join("sw.js").exists(), "{said}");
    assert_eq!(
        fs::read_to_string(site.join("index.html")).unwrap(),
        "<style>\na { top: 0 }\n</style>"
    );
    assert_eq!(fs::read_to_string(site.join("embed.js")).unwrap(), "go('https://a.example');");
    let module = site.join("assets").join(hash(&site)).join("play_bg.wasm");
    (fs::read_to_string(module).unwrap(), said)
}

#[test]
fn only_a_wasm_opt_that_works_changes_the_module_and_any_other_gets_a_warning() {
    assert_eq!(packed("good", Some((117, "printf small"))), ("small".into(), String::new()));
    for (name, wasm_opt, cause) in [
        ("missing", None, "not installed"),
        ("old", Some((116, "printf small")), "116 is older than 117"),
        ("failing", Some((123, "printf half; echo Refused >&2; exit 1")), "Refused"),
    ] {
        let (module, said) = packed(name, wasm_opt);
        assert_eq!(module, "large");
        assert!(said.starts_with("warning: ") && said.contains(cause), "{said}");
    }
}
