//! Help, version and wrong calls.

use crate::program::run;

#[test]
fn version() {
    let outcome = run("--version", "");
    assert_eq!(outcome.code, Some(0));
    assert_eq!(outcome.out, concat!("gamebox ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn help_goes_to_standard_output() {
    for (call, topic) in [("--help", "Exit status"), ("level check --help", "--json")] {
        let outcome = run(call, "");
        assert_eq!((outcome.code, outcome.err.as_str()), (Some(0), ""));
        assert!(outcome.out.contains(topic), "{}", outcome.out);
    }
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in ["", "dance", "level", "level check", "level check a b", "level check a --xml"] {
        let outcome = run(call, "");
        assert_eq!((outcome.code, outcome.out.as_str()), (Some(2), ""), "{call}");
        assert!(outcome.err.contains("Usage:"), "{}", outcome.err);
    }
}
