//! A level's goal, seed and par, and the stars that follow from them.

use gamebox::engine::{Game, Status};
use gamebox::snake::{Ending, Level, Sheet};
use gamebox::stars;

use crate::drawing::{level, played};

const ROWS: &str = "...... sscfff ......";

#[test]
fn reaching_the_goal_wins() {
    assert_eq!(played("goal: 2", ROWS, "R").status(), Status::Running);
    let won = played("goal: 2", ROWS, "RRR");
    assert_eq!((won.ending(), won.status(), won.ticks()), (Some(Ending::Goal), Status::Won, 2));
}

#[test]
fn stars_go_by_the_ticks_of_a_win() {
    let won = played("goal: 2", ROWS, "RR");
    assert_eq!([[2, 3], [1, 2], [1, 1]].map(|par| stars::earned(&won, par)), [3, 2, 1]);
    assert_eq!(stars::earned(&played("goal: 2", ROWS, "R"), [9, 9]), 0);
    assert_eq!(stars::earned(&played("goal: 2", ROWS, "UU"), [9, 9]), 0);
}

#[test]
fn they_are_read_as_people_type_them_and_survive_a_link() {
    let clean = level("goal: 12\nseed: 7\npar: 150 200", ROWS);
    assert_eq!((clean.goal(), clean.seed(), clean.par()), (Some(12), Some(7), Some([150, 200])));
    for par in ["150, 200", "200 150", "150/200", "150-200", "150;200 # steps"] {
        assert_eq!(level(&format!("par: {par}\nseed:7\n  goal : 12"), ROWS), clean, "{par}");
    }
    assert_eq!(Level::from_code(&clean.to_code()), Ok(clean));
}

#[test]
fn a_bad_value_says_what_is_expected() {
    for (line, expected) in [
        ("goal: 0", "1 … 9999"),
        ("goal: many", "1 … 9999"),
        ("seed: 4294967296", "0 … 4294967295"),
        ("par: 150", "two numbers"),
        ("par: 1 2 3", "two numbers"),
        ("dark: very", "off | on"),
    ] {
        let error = format!("{line}\n...\n.c.\n...").parse::<Level>().unwrap_err().to_string();
        assert!(error.contains(expected) && error.contains("line 1"), "{line}: {error}");
    }
}

/// Levels with these notes loaded before the settings had their names.
#[test]
fn a_note_that_looks_like_a_newer_setting_stays_a_note_and_gets_advice() {
    for (note, advice) in [
        ("Goal: 10", Some("goal: 10")),
        ("# seed 42", Some("seed: 42")),
        ("# dark on", Some("dark: on")),
        ("Dark 2", None),
        ("Par 3", None),
        ("Goal: eat everything", None),
        ("Bricks and mortar", None),
    ] {
        assert_eq!(level(note, ROWS), level("", ROWS), "{note}");
        assert_eq!(Sheet::meant_by(note).as_deref(), advice, "{note}");
    }
}
