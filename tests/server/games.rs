//! A new game each day.

use gamebox::engine::{Game, Recording, Replay};
use gamebox::rules::daily::api::Today;
use gamebox::rules::daily::{Kind, Ranked};
use gamebox::server::{Limits, Rotation};
use gamebox::snake::GameBox;
use gamebox::tiles::{Move, Tiles};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::http::player;
use crate::world::{DAY, Scratch, World, assert_refused, chase};

fn rotating(list: &str) -> World {
    World::rotating(Scratch::new(), "UTC", Limits::DEFAULT, &list.parse().unwrap())
}

#[test]
fn plain_snake_is_told_in_full_and_has_the_usual_speed() {
    let world = World::new();
    let (today, attempt) = (world.get("/api/daily").body, world.enrol(1, "A").body);
    assert_eq!(today["modes"], json!([]));
    for answer in [today, attempt] {
        assert_eq!((&answer["game"], &answer["tick_ms"]), (&json!("snake"), &json!(180)));
    }
}

#[test]
fn the_days_take_turns_and_each_is_what_it_was_announced_as() {
    let (world, mut kinds) = (rotating("snake, Modes,tiles"), Vec::new());
    for day in 10..28 {
        world.set_time(&format!("2031-03-{day}T12:00:00Z"));
        let today: Today = serde_json::from_value(world.get("/api/daily").body).unwrap();
        let attempt = world.begin(1, "A");
        assert_eq!(
            (attempt.challenge.game, attempt.challenge.tick_ms),
            (today.game, today.tick_ms)
        );
        assert_eq!(world.get("/api/daily").body, json!(today), "the day's start changes nothing");
        assert_eq!(today.game == Kind::Modes, matches!(today.modes.len(), 1 | 2));
        kinds.push(today.game);
        let Some(setup) = GameBox::setup(&attempt.challenge) else { continue };
        assert_eq!(
            ["edges", "foods"].map(|mode| setup.modes.value_of(mode)),
            [&today.edges, &today.foods]
        );
        let mut on: Vec<_> =
            setup.modes.unusual().filter(|mode| mode.1 == "on").map(|mode| mode.0).collect();
        let mut announced = today.modes;
        on.sort();
        announced.sort();
        assert_eq!(on, announced);
        world.set_time(&format!("2031-03-{day}T13:00:00Z"));
        let (log, score) = chase(&attempt, 200);
        assert_eq!(world.submit(&attempt, &log).body["score"], score);
    }
    assert!(kinds.windows(3).all(|days| Kind::KNOWN.iter().all(|kind| days.contains(kind))));
}

#[test]
fn a_list_of_games_in_the_request_is_ignored() {
    let body = json!({ "player": player(1), "name": "A", "games": ["chess"] });
    let answer = rotating("tiles").send("POST /api/daily/attempts", body);
    assert_eq!((answer.status, &answer.body["game"]), (201, &json!("tiles")));
}

#[test]
fn the_referee_plays_tiles_too() {
    let world = rotating("tiles");
    let attempt = world.begin(1, "A");
    let mut played = Recording::<Tiles>::new(Tiles::setup(&attempt.challenge).unwrap());
    for number in 0..20 {
        let row = played.game().rows().find(|row| row.number == number).unwrap();
        played.step(played.game().tap_at(number, row.black));
        (0..400).for_each(|_| _ = played.step(Move::Wait));
    }
    let log = Tiles::write_log(played.replay().moves());
    assert_refused(world.submit(&attempt, &log), 422, "time since the start");
    world.set_time("2031-03-10T12:01:00Z");
    assert_refused(world.submit(&attempt, "0:1 R"), 422, "word 2");
    assert_refused(world.submit(&attempt, "999999 2"), 422, "longer than");
    assert_refused(world.submit(&attempt, &format!("{log} 50000")), 422, "after the game's end");
    for log in [log.clone(), log.replace(" 400", "\r\n150 250")] {
        assert_eq!(world.submit(&attempt, &log).body, json!({ "score": 20, "rank": 1 }));
    }
    world.set_time("2031-03-12T00:00:00Z");
    let code = world.top(DAY).entries.remove(0).replay.unwrap();
    assert_eq!(Replay::<Tiles>::from_code(&code).unwrap().play().unwrap().game().score(), 20);
}

#[test]
fn a_list_with_an_unknown_game_is_refused() {
    for list in ["", "snake,", "duel", "newer"] {
        assert!(list.parse::<Rotation>().is_err(), "{list}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tiles_log_is_refused_or_survives_writing(words in prop::collection::vec((0..400_u32, 0..7_u8), 0..20)) {
        let word = |&(number, kind): &(u32, u8)| match kind {
            0..4 => format!("{}:{kind}", number % 5),
            4 if number < 20 => format!("{number}::"),
            _ => number.to_string(),
        };
        let log = words.iter().map(word).collect::<Vec<_>>().join(" ");
        match Tiles::read_log(&log) {
            Ok(moves) => prop_assert_eq!(Tiles::read_log(&Tiles::write_log(moves.iter().copied())), Ok(moves)),
            Err(_) => prop_assert!(log.contains("::")),
        }
    }
}
