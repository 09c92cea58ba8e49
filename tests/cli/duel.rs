//! `gamebox duel`.

use serde_json::{Value, json};

use crate::program::run;

fn duel(flags: &str, moves: &str) -> Value {
    let outcome = run(&format!("duel {flags} --moves -"), moves);
    assert_eq!(outcome.code, Some(0), "{}", outcome.err);
    serde_json::from_str(&outcome.out).unwrap()
}

#[test]
fn it_reports_a_round_and_verify_says_the_same() {
    let cases = [
        (
            "",
            "RR\nLL\n",
            json!({"state": "running", "winner": null, "causes": [null, null], "lengths": [3, 3], "ticks": 2}),
        ),
        (
            "--size 8x4",
            "UUU\nLLL",
            json!({"state": "over", "winner": 2, "causes": ["wall", null], "lengths": [3, 3], "ticks": 2}),
        ),
        (
            "--size 8x4",
            "RRR\nDDD",
            json!({"state": "over", "winner": 1, "causes": [null, "wall"], "lengths": [3, 3], "ticks": 2}),
        ),
        (
            "--size 8x4",
            "UUU\nDDD",
            json!({"state": "over", "winner": null, "causes": ["wall", "wall"], "lengths": [3, 3], "ticks": 2}),
        ),
    ];
    for (flags, moves, mut expected) in cases {
        let report = duel(flags, moves);
        let code = report["replay"].as_str().unwrap();
        expected["replay"] = code.into();
        assert_eq!(report.to_string(), expected.to_string());
        assert_eq!(run(&format!("verify {code}"), "").out, format!("{report}\n"));
    }
}

#[test]
fn a_file_as_people_save_it_plays_as_a_clean_one() {
    let clean = duel("--seed 7", "RRUU\nLLLL");
    for saved in [
        "\u{feff}RRUU\r\nLLLL\r\n",
        "\n r r u u\r\rllll\n\n",
        "RRUU\nL",
        "R,R,U,U\n\n",
        "RRUU\r\n \r\n\r\n",
    ] {
        assert_eq!(duel("--seed 7", saved), clean, "{saved:?}");
    }
}

#[test]
fn an_empty_first_line_sends_the_first_snake_straight_on() {
    assert_eq!(duel("", "\nUUU\n"), duel("", "RRR\nUUU\n"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (moves, cause) in [
        ("", "found 0"),
        ("RRR\n", "found 1"),
        ("R\nL\nU", "found 3"),
        ("R\n\nLX", "line 3, column 2"),
    ] {
        let outcome = run("duel --moves -", moves);
        assert!(
            outcome.code == Some(1) && outcome.out.is_empty() && outcome.err.contains(cause),
            "{}",
            outcome.err
        );
    }
}
