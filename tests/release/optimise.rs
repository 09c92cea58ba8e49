//! Each kind of wasm-opt that a machine may have. Here they are shell scripts.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use gamebox::builder::release::optimise;

use crate::site::Site;

/// Returns the module, and the warnings.
fn optimised(wasm_opt: Option<(u32, &str)>) -> (String, String) {
    let site = Site::of(&[("assets/page_bg.wasm", "large")]);
    let program = site.path().join("wasm-opt");
    if let Some((version, work)) = wasm_opt {
        let say_version = format!("echo 'wasm-opt version {version} (version_{version})'");
        let script =
            format!("#!/bin/sh\nif [ $1 = --version ]; then {say_version}; else {work}; fi");
        fs::write(&program, script).unwrap();
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let warnings = optimise(site.path(), &program).unwrap();
    (site.read("assets/page_bg.wasm"), warnings.concat())
}

#[test]
fn only_a_wasm_opt_that_works_changes_the_module_and_any_other_gets_a_warning() {
    assert_eq!(optimised(Some((117, "printf small"))), ("small".into(), String::new()));
    for (wasm_opt, cause) in [
        (None, "not installed"),
        (Some((116, "printf small")), "116 is older than 117"),
        (Some((123, "printf half; echo Refused >&2; exit 1")), "Refused"),
    ] {
        let (module, said) = optimised(wasm_opt);
        assert_eq!(module, "large");
        assert!(said.contains(cause), "{said}");
    }
}
