//! The short codes of groups and rooms.

use serde_json::json;

use crate::http::Answer;
use crate::world::{DAY, World, assert_refused};

fn code(world: &World, [group, owner]: &[String; 2]) -> String {
    let answer = world.send(&format!("POST /api/groups/{group}/code"), json!({ "secret": owner }));
    assert_eq!(answer.status, 201, "{}", answer.body);
    answer.body["code"].as_str().unwrap().to_owned()
}

fn follow_from(world: &World, address: &str, code: &str) -> Answer {
    let line = format!("GET /api/codes/{code}");
    world.clients[1].send(&line, &[("x-forwarded-for", address)], "").unwrap()
}

#[test]
fn only_the_maker_gets_a_code_and_it_works_on_any_instance_however_it_is_typed() {
    let world = World::new();
    let keys @ [group, _] = &world.clients[0].found("Class");
    let stranger = world.send(&format!("POST /api/groups/{group}/code"), json!({ "secret": "0" }));
    assert_refused(stranger, 403, "only the group's maker");
    let code = code(&world, keys);
    assert!(code.len() == 6 && code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
    let full_width: String =
        code.bytes().map(|byte| byte as u32 + 0xfee0).flat_map(char::from_u32).collect();
    let escaped = full_width.bytes().map(|byte| format!("%{byte:02X}")).collect();
    for typed in [code.to_lowercase(), format!("{}%20-{}", &code[..3], &code[3..]), escaped] {
        assert_eq!(world.get(&format!("/api/codes/{typed}")).body, json!({ "group": group }));
    }
    for wrong in ["AAAAAA", "%00", "%ff", "'--"] {
        assert_refused(world.get(&format!("/api/codes/{wrong}")), 404, "no such code");
    }
}

#[test]
fn a_code_is_shown_for_two_hours_and_works_for_four_or_until_the_link_is_replaced() {
    let world = World::new();
    let keys @ [group, owner] = &world.clients[0].found("Class");
    let status = |code: &str| world.get(&format!("/api/codes/{code}")).status;
    let first = code(&world, keys);
    world.set_time(&format!("{DAY}T13:59:00Z"));
    assert_eq!(code(&world, keys), first);
    world.set_time(&format!("{DAY}T15:59:00Z"));
    let second = code(&world, keys);
    assert!(second != first && status(&first) == 200);
    world.set_time(&format!("{DAY}T16:00:00Z"));
    assert_eq!([status(&first), status(&second)], [404, 200]);
    let new = world.send(&format!("POST /api/groups/{group}/link"), json!({ "secret": owner }));
    assert_eq!(status(&second), 404);
    // A proxy goes by these four digits.
    assert_eq!(new.body["group"].as_str().unwrap()[..4], group[..4]);
}

#[test]
fn guessing_is_limited_but_does_not_lock_out_a_class_that_has_the_code() {
    let world = World::new();
    let [own, other] = ["Class", "Other"].map(|name| code(&world, &world.clients[0].found(name)));
    let school = "198.51.100.7";
    assert_eq!(follow_from(&world, school, &own).status, 200);
    let guesses: Vec<_> = (0..12).map(|_| follow_from(&world, school, "AAAAAA").status).collect();
    assert_eq!(guesses, [[404; 9].as_slice(), &[429; 3]].concat());
    for _ in 0..30 {
        assert_eq!(follow_from(&world, school, &own).status, 200);
    }
    let lucky = follow_from(&world, school, &other);
    assert_eq!(lucky.headers["retry-after"], "6");
    assert_refused(lucky, 429, "too many wrong codes");
    assert_eq!(follow_from(&world, "198.51.100.8", &other).status, 200);
    world.set_time(&format!("{DAY}T12:00:06Z"));
    assert_eq!(follow_from(&world, school, &other).status, 200);
}

#[test]
fn a_room_has_a_code() {
    let world = World::new();
    let room = world.send("POST /api/rooms/00ff", json!({})).body["room"].take();
    let made = world.send(&format!("POST /api/rooms/{}/code", room.as_str().unwrap()), json!({}));
    let code = made.body["code"].as_str().unwrap();
    assert_eq!(world.get(&format!("/api/codes/{code}")).body, json!({ "room": room }));
    assert_refused(world.send("POST /api/rooms/00ff/code", json!({})), 404, "no such room");
}
