//! Attempts and submissions over HTTP.

use std::io::Write;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use crate::http::player;
use crate::world::{DAY, World, assert_refused, chase, execute};

#[test]
fn a_player_has_one_attempt_and_the_server_finds_its_score() {
    let world = World::new();
    let (first, again) = (world.enrol(1, " Zoë <b> "), world.enrol(1, "Other"));
    assert_eq!((first.status, again.status), (201, 200));
    assert_eq!(first.body, again.body);
    assert_eq!(first.headers["cache-control"], "no-store");
    let keys: Vec<_> = first.body.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["attempt", "day", "rules", "level", "seed", "tick_ms", "game"]);

    let attempt = world.begin(1, "Other");
    let (log, score) = chase(&attempt, 200);
    world.set_time("2031-03-10T12:01:00Z");
    for log in [&log, &log.to_lowercase()] {
        let answer = world.submit(&attempt, log);
        assert_eq!((answer.status, answer.body), (200, json!({ "score": score, "rank": 1 })));
    }
    assert_refused(world.submit(&attempt, &log[1..]), 409, "another log");
    assert_refused(world.enrol(1, "Zoë"), 409, "already played");
    let shouted = json!({ "player": player(1).to_uppercase(), "name": "Zoë" }).to_string();
    let answer = world.clients[1].send("POST /api/daily/attempts", &[], &shouted).unwrap();
    assert_refused(answer, 409, "already played");

    let entries = json!([{ "rank": 1, "name": "Zoë <b>", "score": score }]);
    let top = world.get(&format!("/api/daily/{DAY}/top"));
    assert_eq!(top.body, json!({ "day": DAY, "final": false, "entries": entries }));
}

#[test]
fn a_refused_log_leaves_the_attempt_open() {
    let world = World::with_corridor();
    let attempt = world.begin(1, "A");
    let circles = "DLUR".repeat(5);
    assert_refused(world.submit(&attempt, "RRX"), 422, "not a move");
    assert_refused(world.submit(&attempt, &"R".repeat(10)), 422, "after the game's end");
    // Twenty ticks take 3 s, of which 2 s are forgiven.
    world.set_time("2031-03-10T12:00:00.999Z");
    assert_refused(world.submit(&attempt, &circles), 422, "time since the start");
    world.set_time("2031-03-10T12:00:01Z");
    assert_eq!(world.submit(&attempt, &circles).status, 200);
}

#[test]
fn ties_go_to_fewer_ticks_and_then_the_earlier_finish() {
    let world = World::with_corridor();
    let games =
        [("none", "", 1), ("slow", "RRRRRRRRR", 1), ("first", "RR", 1), ("second", "RR", 2)];
    let mut attempts: Vec<_> = (0..4).rev().map(|n| world.begin(n, games[n as usize].0)).collect();
    attempts.reverse();
    for (attempt, (_, log, rank)) in attempts.iter().zip(games) {
        assert_eq!(world.submit(attempt, log).body["rank"], rank);
    }
    assert_eq!(world.submit(&attempts[0], "").body, json!({ "score": 0, "rank": 4 }));
    let names: Vec<_> = world.top(DAY).entries.into_iter().map(|entry| entry.name).collect();
    assert_eq!(names, ["first", "second", "slow", "none"]);
}

#[test]
fn bad_requests_get_an_error_in_json() {
    let world = World::new();
    let (post, large) = ("POST /api/daily/attempts", " ".repeat((256 << 10) + 1));
    for (line, body, status, cause) in [
        (post, "{", 400, "not JSON"),
        (post, &large[1..], 400, "not JSON"),
        (post, r#"{"player":1}"#, 422, "\"name\""),
        (post, r#"{"player":"me","name":"A"}"#, 422, "UUID"),
        ("PUT /api/daily/attempts/none", r#"{"score":9}"#, 422, "\"moves\""),
        ("PUT /api/daily/attempts/none", r#"{"moves":""}"#, 404, "no such attempt"),
        ("PUT /api/daily/attempts/%00", r#"{"moves":""}"#, 404, "no such attempt"),
        ("PUT /api/daily/attempts/%ff", r#"{"moves":""}"#, 404, "no such attempt"),
        ("GET /api/daily/2031-02-30/top", "", 400, "YYYY-MM-DD"),
        ("GET /api/daily/20310310/top", "", 400, "YYYY-MM-DD"),
        ("GET /api/daily/9999-12-31", "", 404, "no board"),
        ("GET /api", "", 404, "no such route"),
        ("GET /api/daily/a/b/c", "", 404, "no such route"),
        ("GET /api/daily/attempts", "", 405, "method"),
        ("DELETE /api/daily", "", 405, "method"),
        (post, &large, 413, "256 KiB"),
    ] {
        assert_refused(world.clients[0].send(line, &[], body).unwrap(), status, cause);
    }
    assert_refused(world.enrol(1, "a\u{202e}b"), 422, "direction");
}

#[test]
fn racing_requests_make_one_board_one_attempt_and_one_entry() {
    let world = World::new();
    let starts = world.at_once(16, |client, _| client.try_enrol(1, "A").unwrap());
    assert_eq!(starts.iter().filter(|answer| answer.status == 201).count(), 1);
    assert!(starts.iter().all(|answer| answer.body == starts[0].body));

    let attempt = world.begin(1, "A").attempt;
    let mut statuses = world.at_once(8, |client, n| {
        client.try_submit(&attempt, &"R".repeat(n as usize)).unwrap().status
    });
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
    assert_eq!(world.top(DAY).entries.len(), 1);
}

#[test]
fn a_log_is_not_judged_by_other_rules_than_it_began_under() {
    let world = World::new();
    let attempt = world.begin(1, "A");
    execute(&world.scratch.url, "UPDATE days SET rules = 200");
    assert_eq!(world.begin(1, "A").challenge.rules, 200);
    assert_refused(world.submit(&attempt, "R"), 503, "rules");
}

#[test]
fn health_follows_the_database() {
    let world = World::new();
    assert_eq!(world.get("/healthz").status, 200);
    world.runtime.block_on(world.stores[0].close());
    assert_refused(world.get("/healthz"), 503, "database");
    assert_refused(world.enrol(1, "A"), 503, "database");
}

#[test]
fn a_request_whose_body_goes_unused_leaves_its_connection_open_for_the_next() {
    let world = World::new();
    let mut socket = TcpStream::connect(&world.clients[0].origin["http://".len()..]).unwrap();
    for path in ["/api/rooms/00ff", "/api/nothing"] {
        write!(socket, "POST {path} HTTP/1.1\r\nhost: a\r\ncontent-length: 2\r\n\r\n").unwrap();
        // A body may come well after its headers.
        std::thread::sleep(Duration::from_millis(50));
        write!(socket, "{{}}").unwrap();
    }
    write!(socket, "GET /healthz HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n").unwrap();
    let answers = std::io::read_to_string(socket).unwrap();
    let statuses: Vec<_> = answers.split("HTTP/1.1 ").skip(1).map(|answer| &answer[..3]).collect();
    assert_eq!(statuses, ["201", "404", "200"]);
}
