//! Why a game ended, and what its bot was told.

use serde_json::{Value, json};

use crate::program::{finish, printed, run, start_with};

#[test]
fn each_end_and_each_limit_is_named() {
    let dead_end = "food: 2,4 0,0\n.....\nssc..\n.....\nxx.xx\nxx.xx\n";
    for (call, input, key, name) in [
        ("run --moves -", "UUUUUU", "cause", "wall"),
        ("bot --pilot greedy --edges wrap", "", "cause", "body"),
        ("bot --size 4x4", "", "cause", "full"),
        ("bot --level -", "food: 3,1\n....\nssc.\n....\n", "cause", "all-eaten"),
        ("bot --level -", "goal: 1\n....\nssc.\n....\n", "cause", "goal"),
        (
            "bot --level - --peaceful --pilot greedy",
            "food: 3,1 0,0\n.xxxx\nssc.x\nxxxxx\n",
            "cause",
            "trapped",
        ),
        ("bot --max-ticks 3", "", "stopped", "max-ticks"),
        ("bot --level -", dead_end, "stopped", "no-food"),
        ("bot --level -", "max-length: 3\n....\nssc.\n....\n", "stopped", "tick-limit"),
    ] {
        let result = printed(run(call, input));
        let named: Vec<_> = ["cause", "stopped"]
            .into_iter()
            .filter_map(|key| Some((key, result.get(key)?)))
            .collect();
        assert_eq!(named, [(key, &json!(name))], "{call}");
    }
    assert!(printed(run("run --moves -", "U")).get("cause").is_none());
}

#[test]
fn a_summary_counts_the_causes_and_names_the_worst_seeds() {
    let outcome = run("bot --pilot greedy --seed 5 --games 30 --max-ticks 170 --each", "");
    let mut games: Vec<Value> = outcome.out.lines().map(|line| line.parse().unwrap()).collect();
    let summary = games.pop().unwrap();
    let causes = summary["causes"].as_object().unwrap();
    assert!(causes.len() > 1 && causes.values().flat_map(Value::as_u64).sum::<u64>() == 30);
    for (cause, count) in causes {
        let with_it =
            games.iter().filter(|game| game["cause"] == *cause || game["stopped"] == *cause);
        assert_eq!(count, with_it.count());
    }
    games.sort_by_key(|game| game["score"].as_u64());
    assert_eq!(
        summary["worst"],
        games[..5].iter().map(|game| game["seed"].clone()).collect::<Value>()
    );
}

#[test]
fn show_tick_prints_the_very_line_that_the_bot_was_sent() {
    let tell_all = ["--", "sh", "-c", r#"while read -r game; do echo "$game" >&2; echo U; done"#];
    for (call, last) in [("bot --poison --portals", 5), ("duel --two easy", 7)] {
        let played = finish(start_with(call, &tell_all), "");
        let sent: Vec<_> = played.err.lines().map(String::from).collect();
        let code = printed(played)["replay"].as_str().unwrap().to_owned();
        for tick in [0, last] {
            let shown = run(&format!("verify {code} --show-tick {tick}"), "").out;
            assert_eq!(shown.lines().next(), Some(&*sent[tick]));
            let live = finish(start_with(&format!("{call} --show-tick {tick}"), &tell_all), "");
            assert_eq!(live.out, shown);
        }
        let late = run(&format!("verify {code} --show-tick {}", last + 1), "");
        assert!(late.code == Some(1) && late.err.contains(&format!("was asked is {last}")));
    }
    // The bot is not asked at the tick itself, so a fault there does not hide it.
    let failing = ["--", "sh", "-c", "read -r game; echo U"];
    assert_eq!(printed(finish(start_with("bot --show-tick 1", &failing), ""))["tick"], 1);
    assert_eq!(finish(start_with("duel --show-tick 1", &failing), "").out.lines().count(), 2);
    let endless = run("bot --level - --show-tick 4000000000", "max-length: 3\n....\nssc.\n....\n");
    assert!(endless.err.contains("was asked is 199999"), "{}", endless.err);
}

/// Other systems' `script` takes other flags.
#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_lost_game_shows_its_board_and_a_link_to_just_before_the_end() {
    let on_terminal = |call: &str| {
        let line = format!("'{}' {call} >/dev/null", env!("CARGO_BIN_EXE_gamebox"));
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).env("GAMEBOX_URL", "https://example.org/g/");
        String::from_utf8(script.output().unwrap().stdout).unwrap().replace('\r', "")
    };
    let lost = printed(run("run --size 4x4 --moves -", "UUU"));
    let code = lost["replay"].as_str().unwrap();
    let shown = on_terminal(&format!("verify {code}")).replace('f', ".");
    let board = " . . c .\n . . s .\n . . s .\n . . . .\n";
    let link = format!("https://example.org/g/#/replay/{code}?tick=2\n").replace('f', ".");
    assert_eq!(shown, format!("The last move was at tick 2 (wall, going up):\n{board}{link}"));
    assert_eq!(on_terminal("bot --size 4x4"), "");
    let worst = &printed(run("bot --pilot greedy --games 9", ""))["worst"][0];
    assert!(on_terminal("bot --pilot greedy --games 9").contains(&format!("Seed {worst} scored")));
}

#[test]
fn a_shipped_level_goes_by_its_name_and_a_wrong_name_gets_the_list() {
    let by = |level: &str| run(&format!("bot --pilot greedy --level {level}"), "");
    assert_eq!(printed(by("05-Pillars")), printed(by("public/levels/05-pillars.txt")));
    let wrong = by("pillars");
    assert!(
        wrong.code == Some(1) && wrong.err.contains("04-doorways, 05-pillars"),
        "{}",
        wrong.err
    );
}
