//! `gamebox run`, `verify` and `bot`.

use gamebox::engine::{Recording, Replay};
use gamebox::snake::{GameBox, write_moves};
use gamebox::tiles::{self, Tiles};
use serde_json::{Value, json};

use crate::program::run;

fn result(call: &str, input: &str) -> Value {
    let outcome = run(call, input);
    assert_eq!((outcome.code, outcome.err.as_str()), (Some(0), ""), "{call}");
    serde_json::from_str(&outcome.out).unwrap()
}

fn summary(call: &str, input: &str) -> Value {
    let found = result(call, input);
    json!([found["state"], found["score"], found["length"], found["ticks"]])
}

fn assert_refused(call: &str, input: &str, code: i32, cause: &str) {
    let outcome = run(call, input);
    assert_eq!((outcome.code, outcome.out.as_str()), (Some(code), ""), "{call}");
    assert!(outcome.err.contains(cause), "{call}: {}", outcome.err);
}

#[test]
fn run_plays_until_the_log_or_the_game_ends() {
    assert_eq!(summary("run --moves -", ""), json!(["running", 0, 3, 0]));
    assert_eq!(summary("run --moves -", "u u\r\n"), json!(["running", 0, 3, 2]));
    assert_eq!(summary("run --moves -", "UUUUUUUUU"), json!(["over", 0, 3, 6]));
    for flag in ["--edges wrap", "--peaceful", "--peaceful on"] {
        let call = format!("run {flag} --moves -");
        assert_eq!(summary(&call, "UUUUUUUUU"), json!(["running", 0, 3, 9]));
    }
}

#[test]
fn run_reads_utf_16() {
    let saved = result("run --moves tests/fixtures/moves-utf16.txt", "");
    assert_eq!(saved, result("run --seed 0 --size 10x10 --moves -", "RRUL"));
}

#[test]
fn a_flag_overrides_the_level() {
    let level = "edges: wrap\nfood: 0,1\nxxxx\n.ssc\nxxxx\n";
    assert_eq!(summary("bot --level -", level), json!(["won", 1, 4, 1]));
    assert_eq!(summary("bot --level - --edges wall", level), json!(["over", 0, 3, 1]));
}

#[test]
fn bot_run_and_verify_agree() {
    let game = "--size 6x5 --seed 9 --foods 3 --speed-up on";
    let flown = result(&format!("bot {game}"), "");
    assert_eq!((&flown["state"], &flown["length"]), (&json!("won"), &json!(30)));
    let code = flown["replay"].as_str().unwrap();
    let log = write_moves(Replay::<GameBox>::from_code(code).unwrap().moves());
    assert_eq!(result(&format!("run {game} --moves -"), &log), flown);
    assert_eq!(result(&format!("verify {code}"), ""), flown);
    assert_eq!(result(&format!("verify https://example.org/#/replay/{code}"), ""), flown);
    assert_eq!(result("verify -", &format!("{code}\n")), flown);
    assert_eq!(result(&format!("verify {flown}"), ""), flown);
    assert_eq!(result(&format!("verify example.org%2F%23%2Freplay%2F{code}."), ""), flown);
}

#[test]
fn bot_takes_a_pilot_and_a_limit() {
    assert_eq!(result("bot --pilot greedy", "")["state"], "over");
    assert_eq!(result("bot --max-ticks 50", "")["ticks"], 50);
    assert_eq!(result("bot --pilot swift", "")["state"], "won");
}

#[test]
fn bot_says_why_it_stops_a_game_that_has_not_ended() {
    let endless = "max-length: 3\n....\nssc.\n....\n";
    let dead_end = "food: 2,4 0,0\n.....\nssc..\n.....\nxx.xx\nxx.xx\n";
    for (level, ticks, why) in
        [(endless, 200_000, "may have no end"), (dead_end, 340, "going in circles")]
    {
        let outcome = run("bot --level -", level);
        assert!(outcome.code == Some(0) && outcome.err.contains(why), "{}", outcome.err);
        assert_eq!(serde_json::from_str::<Value>(&outcome.out).unwrap()["ticks"], ticks);
    }
    assert_eq!(result("bot --level - --max-ticks 400", dead_end)["ticks"], 400);
}

#[test]
fn games_sums_up_the_seeds_from_the_one_given() {
    let alone = [7, 8].map(|seed| result(&format!("bot --pilot greedy --seed {seed}"), ""));
    let outcome = run("bot --pilot greedy --seed 7 --games 2 --each", "");
    let mut lines: Vec<Value> = outcome.out.lines().map(|line| line.parse().unwrap()).collect();
    let summary = lines.pop().unwrap();
    for ((line, alone), seed) in lines.iter().zip(&alone).zip(7..) {
        assert_eq!((&line["replay"], &line["seed"]), (&alone["replay"], &json!(seed)));
    }
    let [one, other] = alone.map(|game| game["ticks"].as_f64().unwrap());
    assert_eq!((lines.len(), &summary["games"], &summary["won"]), (2, &json!(2), &json!(0)));
    assert_eq!(summary["mean_ticks"], (one + other) / 2.0);
    assert_eq!(summary["ticks_error"], (one - other).abs() / 2.0);
    assert_eq!(result("bot --pilot greedy --seed 7 --games 2", ""), summary);
    assert_eq!(result("bot --size 4x4 --seed 4294967293 --games 3", "")["won"], 3);
    assert_refused("bot --seed 4294967294 --games 3", "", 2, "go past the last seed");
    assert_refused("bot --games 0", "", 2, "--games");
}

#[test]
fn bad_input_names_its_cause() {
    assert_refused("run --moves -", "UU\nUX", 1, "standard input: line 2, column 2: 'X'");
    assert_refused("run --moves missing.txt", "", 1, "missing.txt: ");
    assert_refused("verify missing.txt", "", 1, "missing.txt: ");
    assert_refused("verify -", "\n", 1, "standard input: empty");
    assert_refused("verify AQEBB7QB", "", 1, "damaged or cut off");
    assert_refused("verify Cargo.toml", "", 1, "Cargo.toml: the code is damaged");
}

#[test]
fn wrong_calls_exit_with_2() {
    assert_refused("run", "", 2, "--moves");
    assert_refused("run --level - --moves -", "", 2, "both read standard input");
    assert_refused("bot --level a --size 8x8", "", 2, "cannot be used with");
    assert_refused("bot --size 3x99", "", 2, "4x4");
    assert_refused("bot --foods 2", "", 2, "1 | 3 | 5");
    assert_refused("bot --max-ticks 10000001", "", 2, "10000000");
}

#[test]
fn verify_plays_tile_codes() {
    let mut recording = Recording::<Tiles>::new(tiles::Setup::new(tiles::Mode::Zen, 7));
    let black = recording.game().rows().next().unwrap().black;
    recording.step(tiles::Move::Wait);
    recording.step(recording.game().tap_at(0, black));
    while recording.step(tiles::Move::Wait).is_some() {}
    let code = recording.replay().to_code();
    let expected = json!({
        "state": "won", "score": 1, "mode": "zen", "time_ms": 30_000, "ticks": 30_001, "replay": code,
    });
    assert_eq!(result(&format!("verify {code}"), ""), expected);
    assert_eq!(result("verify -", &format!("https://example.org/#/replay/{code}\n")), expected);
    assert_refused("verify -", &code[..code.len() - 1], 1, "damaged or cut off");
}

#[test]
fn a_stage_is_played_on_its_own_seed_and_each_mode_is_a_flag() {
    let stage =
        "run --level public/journey/30-the-hoard.txt --moves public/journey/30-the-hoard.moves";
    assert!(run(stage, "").out.starts_with(r#"{"state":"won""#));
    for change in ["--seed 1", "--portals off", "--runaway off", "--flip"] {
        let outcome = run(&format!("{stage} {change}"), "");
        assert!(
            outcome.code == Some(0) && !outcome.out.contains(r#""won""#),
            "{change}: {}",
            outcome.err
        );
    }
}
