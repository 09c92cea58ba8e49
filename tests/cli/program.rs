//! Runs the built program.

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Arguments are split at spaces, and paths start at the repository's root.
pub fn start(arguments: &str) -> Child {
    start_with(arguments, &[])
}

/// Each of `more` is one argument, whatever it holds.
pub fn start_with(arguments: &str, more: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_gamebox"))
        .args(arguments.split_whitespace())
        .args(more)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("NO_COLOR", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn finish(mut child: Child, input: &str) -> Outcome {
    if let Some(mut stdin) = child.stdin.take() {
        stdin.write_all(input.as_bytes()).unwrap();
    }
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: status.code(), out: text(stdout), err: text(stderr) }
}

pub fn run(arguments: &str, input: &str) -> Outcome {
    finish(start(arguments), input)
}

/// The JSON that a call prints, which must succeed.
pub fn printed(outcome: Outcome) -> serde_json::Value {
    assert_eq!(outcome.code, Some(0), "{}", outcome.err);
    outcome.out.parse().unwrap()
}
