//! Who sees a player's name, and how it is changed and erased.

use gamebox::server::Limits;
use serde_json::{Value, json};

use crate::http::player;
use crate::world::{DAY, Scratch, World, assert_refused, count, execute, is_alias};

const NEXT_DAY: &str = "2031-03-11";

fn play(world: &World, number: u32, name: &str, public: Value) {
    let body = json!({ "player": player(number), "name": name, "public": public });
    let attempt = world.send("POST /api/daily/attempts", body).body;
    world.submit(&serde_json::from_value(attempt).unwrap(), "");
}

fn rename(world: &World, name: &str, public: Value) {
    let body = json!({ "player": player(1), "name": name, "public": public });
    assert_eq!(world.send("PUT /api/name", body).status, 200);
}

fn stored(world: &World, table: &str, name: &str) -> i64 {
    count(&world.scratch.url, &format!("{table} WHERE name = '{name}'"))
}

#[test]
fn a_member_has_an_alias_in_public_unless_they_ask_otherwise() {
    let world = World::new();
    let [group, _] = world.clients[0].found("Class");
    world.join(&group, 1, "Pupil");
    world.join(&group, 2, "Proud");
    play(&world, 1, "Pupil", Value::Null);
    play(&world, 2, "Proud", json!(true));
    play(&world, 3, "Stranger", Value::Null);
    play(&world, 4, "Shy", json!(false));
    assert_eq!(world.public_names(DAY), ["?", "Proud", "Stranger", "?"]);
    assert!(!world.get(&format!("/api/daily/{DAY}/standings")).body.to_string().contains("Pupil"));
    assert_eq!(["Pupil", "Shy"].map(|name| stored(&world, "attempts", name)), [0, 0]);
    assert_eq!(world.week(&group, DAY).members[0].name, "Pupil");
}

#[test]
fn joining_takes_a_name_off_earlier_days_and_leaving_does_not_put_it_back() {
    let world = World::new();
    let [group, _] = world.clients[0].found("Class");
    for day in [DAY, NEXT_DAY] {
        world.set_time(&format!("{day}T12:00:00Z"));
        play(&world, 1, "Sam", Value::Null);
        play(&world, 2, "Sam", Value::Null);
        play(&world, 3, "Proud", json!(true));
    }
    let member = world.join(&group, 1, "Sam");
    world.join(&group, 3, "Proud");
    let leave = format!("DELETE /api/groups/{group}/members/{member}");
    assert_eq!(world.send(&leave, json!({ "secret": player(1) })).status, 200);
    for day in [DAY, NEXT_DAY] {
        assert_eq!(world.public_names(day), ["?", "Sam", "Proud"]);
    }
}

#[test]
fn a_new_name_reaches_every_group_and_reveals_nothing_unasked() {
    let world = World::new();
    let groups = ["Class", "Friends"].map(|name| world.clients[0].found(name)[0].clone());
    groups.iter().for_each(|group| drop(world.join(group, 1, "Old")));
    play(&world, 1, "Old", Value::Null);
    world.set_time(&format!("{NEXT_DAY}T12:00:00Z"));
    play(&world, 1, "Old", Value::Null);
    let public = || [DAY, NEXT_DAY].map(|day| world.public_names(day).remove(0));

    rename(&world, "New", Value::Null);
    assert_eq!(groups.map(|group| world.week(&group, DAY).members.remove(0).name), ["New", "New"]);
    assert_eq!(public(), ["?", "?"]);
    rename(&world, "New", json!(true));
    assert_eq!(public(), ["?", "New"]);
    rename(&world, "Newer", Value::Null);
    assert_eq!(public(), ["?", "Newer"]);
    rename(&world, "Newer", json!(false));
    assert_eq!(public(), ["?", "?"]);
    assert_refused(
        world.send("PUT /api/name", json!({ "player": player(1), "name": "" })),
        422,
        "empty",
    );
}

#[test]
fn its_owner_erases_a_name_everywhere_and_keeps_the_results() {
    let world = World::with_corridor();
    let [group, _] = world.clients[0].found("Class");
    world.join(&group, 1, "Sam");
    play(&world, 1, "Sam", json!(true));
    play(&world, 2, "Other", Value::Null);
    world.set_time("2031-04-01T12:00:00Z");
    assert!(world.top(DAY).is_final);
    assert_eq!(world.send("DELETE /api/name", json!({ "secret": player(1) })).status, 200);
    assert_eq!(world.public_names(DAY), ["?", "Other"]);
    let member = world.week(&group, DAY).members.remove(0);
    assert!(is_alias(&member.name) && member.rank == Some(1), "{member:?}");
    assert_eq!(["attempts", "members"].map(|table| stored(&world, table, "Sam")), [0, 0]);
}

#[test]
fn the_host_erases_a_name_for_good_and_the_standings_tell_its_owner() {
    let world = World::new();
    let attempt = world.begin(1, "Rude");
    world.submit(&attempt, "");
    let own = format!("/api/daily/{DAY}/standings/{}", attempt.attempt);
    assert_eq!(world.get(&own).body["removed"], false);
    let id = world.runtime.block_on(world.stores[0].leaders(DAY, 1)).unwrap().remove(0).id;
    world.runtime.block_on(world.stores[0].remove(DAY, &id)).unwrap();
    rename(&world, "Rude", json!(true));
    assert_eq!(stored(&world, "attempts", "Rude"), 0);
    assert_eq!(world.get(&own).body["removed"], true);
}

#[test]
fn an_erased_name_is_not_left_in_the_file() {
    let world = World::with(Scratch::sqlite(), "UTC", Limits::DEFAULT);
    let [group, _] = world.clients[0].found("Class");
    for (number, name) in [(1, "Wilhelmina Longname"), (2, "Somebody Who Stays")] {
        play(&world, number, name, json!(true));
        world.join(&group, number, name);
    }
    world.send("DELETE /api/name", json!({ "secret": player(1) }));
    execute(&world.scratch.url, "PRAGMA wal_checkpoint(TRUNCATE)");
    let file = std::fs::read(world.scratch.folder.path().join("daily.db")).unwrap();
    let has = |name| String::from_utf8_lossy(&file).contains(name);
    assert_eq!(["Wilhelmina", "Longname", "Somebody"].map(has), [false, false, true]);
}
