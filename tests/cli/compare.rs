//! `gamebox compare`.

use serde_json::{Value, json};

use crate::program::{finish, printed, run, start_with};

const UP: &str = "sh -c 'while read -r game; do echo U; done'";

fn each(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn entrants_get_the_figures_that_bot_gives_them_with_the_best_first() {
    let game = "--size 6x6 --seed 3 --games 12";
    let call = format!("compare {game} --json greedy safe");
    let found = printed(finish(start_with(&call, &[UP, "SWIFT"]), ""));
    assert_eq!(each(&found["entrants"], "name"), json!(["SWIFT", "safe", "greedy", UP]));
    let alone = printed(run(&format!("bot {game} --pilot greedy"), ""));
    for key in ["mean_score", "score_error", "won"] {
        assert_eq!(found["entrants"][2][key], alone[key]);
    }
    let differences = &found["differences"];
    assert_eq!(
        each(differences, "measure"),
        json!(["ticks", "score", "score", "score", "score", "score"])
    );
    // Safe always scores 33, so seed by seed its lead varies just as Greedy's score does.
    assert_eq!(
        (&differences[3]["error"], &differences[3]["beyond_noise"]),
        (&alone["score_error"], &json!(true))
    );
}

#[test]
fn the_table_says_what_is_more_than_noise() {
    let table = |call: &str| run(&format!("compare --size 6x6 {call}"), "").out;
    let clear = table("--games 8 greedy safe");
    assert!(
        clear.starts_with("Entrant ") && clear.contains("\nsafe      33.00 ± 0.00     8 "),
        "{clear}"
    );
    assert!(clear.ends_with("more than greedy: more than noise.\n"), "{clear}");
    assert!(table("--games 5 greedy safe").ends_with("too few games to tell.\n"));
    assert!(table("--games 8 greedy greedy").ends_with("are level on every seed.\n"));
    assert!(
        table("--games 8 --max-ticks 9 safe").contains("A limit stopped 8 of the games of safe")
    );
    assert_eq!(table("--games 2 --portals greedy"), table("--games 2 --portals on greedy"));
    assert_ne!(table("--games 2 --portals greedy"), table("--games 2 --portals off greedy"));
}

#[test]
fn a_round_robin_plays_each_seed_from_both_sides() {
    let rounds = |one: &str, two: &str| {
        let found = printed(run(&format!("duel --size 8x8 --games 8 --one {one} --two {two}"), ""));
        [0, 1].map(|side| found["wins"][side].as_u64().unwrap())
    };
    let ([hard, easy], [easy_too, hard_too]) = (rounds("hard", "easy"), rounds("easy", "hard"));
    let found = printed(run("compare --duel --size 8x8 --games 8 --json easy hard", ""));
    assert_eq!(each(&found["entrants"], "won"), json!([hard + hard_too, easy + easy_too]));
    let lead = 100.0 * (hard + hard_too - easy - easy_too) as f64 / 16.0;
    assert_eq!(
        (&found["differences"][0]["better"], &found["differences"][0]["lead"]),
        (&json!("hard"), &json!(lead))
    );

    // Going up, snake two always outlasts snake one, which only the swap evens out.
    let twins =
        printed(finish(start_with("compare --duel --games 6 --json", &[UP, UP, "easy"]), ""));
    assert_eq!(each(&twins["differences"], "beyond_noise"), json!([true, true, false]));
    assert_eq!(twins["differences"][2]["lead"], 0.0);
}

#[test]
fn a_wrong_call_is_named() {
    for (call, code, cause) in [
        ("compare", 2, "<ENTRANT>"),
        ("compare greedy sfae", 1, "pilots are swift, safe, greedy"),
        ("compare --duel hard greedy", 1, "rivals are easy, normal, hard"),
        ("duel --one hrad", 1, "rivals are easy, normal, hard"),
        ("compare --duel hard", 2, "two entrants or more"),
        ("compare --duel --bricks on easy hard", 2, "only --size and --seed"),
        ("compare 'python3", 2, "a quote is not closed"),
        ("compare --seed 4294967295 greedy", 2, "go past the last seed"),
    ] {
        let outcome = run(call, "");
        assert_eq!((outcome.code, outcome.out.as_str()), (Some(code), ""), "{call}");
        assert!(outcome.err.contains(cause), "{call}: {}", outcome.err);
    }
}
