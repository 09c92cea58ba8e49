//! Bots that are programs of their own. Here each is a line of shell script.

use std::io::{BufRead, BufReader};
use std::process::Command;

use serde_json::json;

use crate::program::{Outcome, finish, printed, run, start_with};

const UP: &str = "while read -r game; do echo U; done";

/// It waits until the output is closed, which a process that was left behind would keep from happening.
fn play(call: &str, script: &str) -> Outcome {
    finish(start_with(call, &["--", "sh", "-c", script]), "")
}

#[test]
fn a_program_sees_each_tick_and_its_answers_are_played() {
    let outcome = play(
        "bot --seed 7",
        r#"while read -r game; do echo "$game" >&2; echo U; done; echo bye >&2"#,
    );
    let seen: Vec<_> = outcome.err.lines().map(str::to_owned).collect();
    assert_eq!((seen.len(), seen[6].as_str()), (7, "bye"));
    assert!(seen[1].starts_with(r#"{"tick":1,"score":0,"width":10,"height":10,"edges":"wall","snake":[[2,4],[2,5],[1,5]],"foods":[["#));
    assert_eq!(printed(outcome), printed(run("run --seed 7 --moves -", "UUUUUU")));
}

#[test]
fn an_answer_may_be_written_as_any_language_writes_a_line() {
    for answer in [r"u\n", r"U\r\n", r"  U \n", r"\357\273\277U\n"] {
        let script = format!("while read -r game; do printf '{answer}'; done");
        assert_eq!(printed(play("bot", &script)), printed(play("bot", UP)), "{answer}");
    }
}

#[test]
fn a_fault_names_the_tick_and_what_was_said() {
    for (after_one_move, message) in [
        ("exit 3", "at tick 1 it ended (exit status: 3) without an answer"),
        ("kill -9 $$", "at tick 1 it ended (signal: 9"),
        ("printf U", r#"at tick 1 it wrote "U" and ended"#),
        ("exec >&-; sleep 999", "at tick 1 it closed its output"),
        ("echo north; sleep 999", r#"at tick 1 it answered "north", which is not U, D, L or R"#),
        ("echo; sleep 999", r#"at tick 1 it answered """#),
        ("echo UU; sleep 999", r#"at tick 1 it answered "UU""#),
        (r"printf '\033[2J\377\n'; sleep 999", r#"at tick 1 it answered "\u{1b}[2J"#),
        ("yes U", r#"at tick 1 it wrote more than one line: "U\nU\n"#),
        (r"yes | tr -d '\n'", r#"at tick 1 it flooded its output with "yyyy"#),
    ] {
        let outcome = play(
            "bot --move-time 600",
            &format!("read -r game; echo U; read -r game; {after_one_move}"),
        );
        assert_eq!((outcome.code, outcome.out.as_str()), (Some(1), ""), "{after_one_move}");
        assert!(outcome.err.contains(&format!("(seed 0): {message}")), "{}", outcome.err);
    }
}

#[test]
fn a_program_that_hangs_is_stopped_with_all_that_it_started() {
    let outcome = play("bot --move-time 0.05 --games 4", "sleep 999 & sleep 999");
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.err.contains("at tick 0 it gave no answer in 0.05 s"), "{}", outcome.err);
    assert_eq!(printed(play("bot", &format!("sleep 999 & {UP}; sleep 999")))["ticks"], 6);
}

#[test]
fn an_interrupt_ends_the_program_too() {
    for signal in ["-INT", "-TERM", "-HUP"] {
        let mut child = start_with(
            "bot --move-time 999",
            &["--", "sh", "-c", "echo here >&2; sleep 999 & sleep 999"],
        );
        let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
        assert_eq!(messages.next().unwrap().unwrap(), "here");
        let kill = format!("kill {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(messages.next().is_none());
        assert_eq!(finish(child, "").code, Some(130));
    }
}

#[test]
fn no_shell_sees_the_command() {
    let outcome = finish(start_with("bot --", &["echo", "$HOME; echo U"]), "");
    assert!(outcome.err.contains(r#"answered "$HOME; echo U""#), "{}", outcome.err);
    let outcome = run("bot -- no-such-bot", "");
    assert!(outcome.code == Some(1) && outcome.err.contains("no-such-bot: cannot be started"));
}

#[test]
fn a_program_takes_either_side_of_a_duel() {
    let one = printed(play("duel --two hard", UP));
    assert_eq!((&one["winner"], &one["ticks"]), (&json!(2), &json!(8)));
    assert_eq!(printed(run(&format!("verify {}", one["replay"].as_str().unwrap()), "")), one);
    assert_eq!(printed(play("duel --one hard", UP))["winner"], 1);

    let quoted = format!("sh -c '{UP}'");
    let both = finish(start_with("duel --games 3", &["--one", &quoted, "--two", &quoted]), "");
    assert_eq!(
        printed(both),
        json!({
            "games": 3, "wins": [0, 3], "draws": 0, "mean_ticks": 8.0, "share": 0.0, "share_error": 0.0,
            "causes": [{ "wall": 3 }, {}],
        })
    );
    assert!(play("duel --one easy", "exit").err.contains("(snake 2, seed 0): at tick 0"));
}

#[test]
fn wrong_calls_with_a_program_exit_with_2() {
    for call in [
        "bot --pilot swift",
        "bot --move-time 0",
        "bot --each",
        "duel --moves -",
        "duel --one easy --two hard",
    ] {
        assert_eq!(play(call, UP).code, Some(2), "{call}");
    }
}

#[test]
fn a_line_too_many_is_found_however_late_it_comes() {
    let outcome = play("bot", &format!("{UP}; echo U"));
    assert!(
        outcome.code == Some(1) && outcome.err.contains("more than one line"),
        "{}",
        outcome.err
    );
    assert_eq!(printed(play("bot", &format!("{UP}; echo Good game")))["ticks"], 6);
}

#[test]
fn what_it_says_after_a_fault_still_arrives() {
    let outcome = play("bot", "read -r game; echo None; read -r end; echo no move found >&2");
    assert!(
        outcome.err.contains("no move found") && outcome.err.contains(r#""None""#),
        "{}",
        outcome.err
    );
}

#[test]
fn the_games_before_the_first_fault_are_kept() {
    let fails_on_seed_7 = r#"read -r game; case $game in *'"foods":[[8,3]]'*) exit;; esac; echo U"#;
    let outcome = play("bot --seed 4 --games 40 --each", &format!("{fails_on_seed_7}; {UP}"));
    assert!(outcome.err.contains("(seed 7): at tick 0"), "{}", outcome.err);
    assert_eq!(outcome.out.lines().count(), 3);
}

#[test]
fn a_command_that_cannot_start_gets_advice() {
    assert!(run("bot examples/bots/bot.py", "").err.contains("python3 examples/bots/bot.py"));
    assert!(finish(start_with("bot --", &["python3 bot.py"]), "").err.contains("without quotes"));
}
