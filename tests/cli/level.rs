//! `gamebox level check`.

use std::io::Write;

use crate::program::{finish, run, start};

const LEVEL: &str = "name: Nook\nx...\nssc.\n....\n";

#[test]
fn a_file_as_json() {
    let outcome = run("level check tests/fixtures/levels/utf16.txt --json", "");
    assert_eq!((outcome.code, outcome.err.as_str()), (Some(0), ""));
    assert_eq!(
        outcome.out,
        "{\"width\":7,\"height\":5,\"walls\":20,\"free\":15,\"start\":[3,2]}\n"
    );
}

#[test]
fn standard_input_as_a_line() {
    let outcome = run("level check -", LEVEL);
    assert_eq!(outcome.code, Some(0));
    assert_eq!(outcome.out, "Nook: 4x3, walls 1, free cells 11, start at 2,1\n");
}

#[test]
fn a_bad_level_names_file_line_column_and_cause() {
    let outcome = run("level check --json -", "....\n.c?.\n....\n");
    assert_eq!((outcome.code, outcome.out.as_str()), (Some(1), ""));
    assert_eq!(
        outcome.err,
        "gamebox: standard input: line 2, column 3: unknown mark “?”; use x . p c s f\n"
    );
}

#[test]
fn an_unreadable_file_is_named() {
    for path in ["missing.txt", "tests"] {
        let outcome = run(&format!("level check {path}"), "");
        assert_eq!((outcome.code, outcome.out.as_str()), (Some(1), ""));
        assert!(outcome.err.starts_with(&format!("gamebox: {path}: ")), "{}", outcome.err);
    }
}

#[test]
fn endless_input_is_refused_without_being_read() {
    let mut child = start("level check -");
    let mut stdin = child.stdin.take().unwrap();
    let hung_up = (0..4096).any(|_| stdin.write_all(&[b'.'; 4096]).is_err());
    drop(stdin);
    let outcome = finish(child, "");
    assert_eq!((hung_up, outcome.code), (true, Some(1)));
    assert!(outcome.err.contains("64 KiB"), "{}", outcome.err);
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let mut child = start("level check -");
    drop(child.stdout.take());
    let outcome = finish(child, LEVEL);
    assert_eq!((outcome.code, outcome.err.as_str()), (Some(0), ""));

    let mut child = start("level check -");
    drop(child.stderr.take());
    assert_eq!(finish(child, "").code, Some(1));
}

#[test]
fn control_characters_are_escaped() {
    for (call, input, shown) in [
        ("level check -", "nam\u{1b}: a\n", "nam\\u001b"),
        ("level check -", "name: a\u{202e}b\n...\n.c.\n...", "a\\u202eb"),
        ("level check -", "name: a\u{200f}b\n...\n.c.\n...", "a\\u200fb"),
        ("level check a\u{1b}[2J", "", "a\\u001b[2J"),
    ] {
        let outcome = run(call, input);
        let printed = outcome.out + &outcome.err;
        assert!(printed.contains(shown), "{printed:?}");
    }
}

#[test]
fn lines_that_were_passed_over_are_named() {
    let outcome = run("level check --json -", &format!("My nook\n{LEVEL}"));
    assert_eq!((outcome.code, outcome.out), (Some(0), run("level check --json -", LEVEL).out));
    assert_eq!(
        outcome.err,
        "gamebox: standard input: line 1 is taken for a title or a comment: My nook\n"
    );
}

#[test]
fn a_goal_out_of_reach_fails_the_check_and_does_not_stop_a_game() {
    let level = format!("goal: 500\n{LEVEL}");
    let message = "gamebox: standard input: line 1, column 7: the goal of 500 cannot be reached; \
                   this level ends at a score of 8 at most\n";
    let checked = run("level check -", &level);
    assert_eq!((checked.code, checked.out.as_str(), checked.err.as_str()), (Some(1), "", message));
    let played = run("run --level - --moves tests/fixtures/moves-utf16.txt", &level);
    assert_eq!((played.code, played.err.as_str()), (Some(0), message));
}

#[test]
fn verify_says_that_a_level_is_one() {
    let outcome = run("verify -", LEVEL);
    assert!(outcome.code == Some(1) && outcome.err.contains("a level, not"), "{}", outcome.err);
}
