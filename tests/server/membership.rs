//! Who gets into a group.

use gamebox::server::Limits;
use serde_json::json;

use crate::http::player;
use crate::world::{DAY, Scratch, World, assert_refused, count, execute};

#[test]
fn a_removed_player_stays_out_until_the_maker_relents_and_one_who_left_may_return() {
    let world = World::new();
    let [[group, owner], [other, _]] = ["A", "B"].map(|name| world.clients[0].found(name));
    let delete = |path: &str, secret: &str| {
        world.send(&format!("DELETE /api/groups/{group}/{path}"), json!({ "secret": secret }))
    };
    for (number, secret) in [(1, &owner), (2, &player(2))] {
        let member = world.join(&group, number, "A");
        assert_eq!(delete(&format!("members/{member}"), secret).status, 200);
    }
    assert_refused(world.clients[0].try_join(&group, 1, "Another name").unwrap(), 403, "removed");
    world.join(&group, 2, "A");
    world.join(&other, 1, "A");
    let week = world.week(&group, DAY);
    assert_eq!((week.members.len(), week.removed), (1, 1));

    assert_refused(delete("removals", &player(1)), 403, "maker");
    assert_eq!(delete("removals", &owner).status, 200);
    world.join(&group, 1, "A");
}

#[test]
fn closed_joining_keeps_only_newcomers_out() {
    let world = World::new();
    let [group, owner] = world.clients[0].found("Class");
    let member = world.join(&group, 1, "A");
    let set = |secret: &str, open: bool| {
        let line = format!("PUT /api/groups/{group}/joining");
        world.send(&line, json!({ "secret": secret, "open": open }))
    };
    assert_refused(set(&player(1), false), 403, "maker");
    assert_eq!(set(&owner, false).status, 200);
    assert!(!world.week(&group, DAY).open);
    assert_refused(world.clients[0].try_join(&group, 2, "B").unwrap(), 423, "closed");
    assert_eq!(world.join(&group, 1, "A"), member);
    set(&owner, true);
    world.join(&group, 2, "B");
}

#[test]
fn after_a_new_link_only_the_maker_and_the_members_can_find_the_group() {
    let world = World::with_corridor();
    let [old, owner] = world.clients[0].found("Class");
    let [member, removed] = [1, 2].map(|number| world.join(&old, number, "A"));
    world.submit(&world.begin(1, "A"), "RR");
    world.send(&format!("DELETE /api/groups/{old}/members/{removed}"), json!({ "secret": owner }));
    let replace = |secret: &str| {
        world.send(&format!("POST /api/groups/{old}/link"), json!({ "secret": secret }))
    };
    assert_refused(replace(&player(1)), 403, "maker");
    let found = replace(&owner).body;
    let new = found["group"].as_str().unwrap();

    assert_refused(world.get(&format!("/api/groups/{old}/{DAY}")), 404, "no such group");
    assert_refused(world.clients[0].try_join(&old, 3, "C").unwrap(), 404, "no such group");
    assert_eq!(world.week(new, DAY).members[0].total, 1);
    assert_refused(world.clients[0].try_join(new, 2, "A").unwrap(), 403, "removed");

    let find = |body| world.send("POST /api/groups/find", body);
    assert_eq!(find(json!({ "secret": owner })).body, found);
    assert_eq!(find(json!({ "secret": player(1), "member": member })).body, found);
    for outsider in [
        json!({ "secret": old }),
        json!({ "secret": player(2), "member": removed }),
        json!({ "secret": player(2), "member": member }),
        json!({ "secret": player(1), "member": "\0" }),
    ] {
        assert_refused(find(outsider), 404, "no such group");
    }
}

#[test]
fn a_join_that_fails_halfway_leaves_no_member_without_their_score() {
    let world = World::with(Scratch::sqlite(), "UTC", Limits::DEFAULT);
    let (url, [group, _]) = (&world.scratch.url, world.clients[0].found("Class"));
    world.submit(&world.begin(1, "A"), "");
    execute(
        url,
        "CREATE TRIGGER cut BEFORE UPDATE ON results BEGIN SELECT RAISE(FAIL, 'cut'); END",
    );
    assert_eq!(world.clients[0].try_join(&group, 1, "A").unwrap().status, 503);
    assert_eq!(count(url, "members"), 0);
    execute(url, "DROP TRIGGER cut");
    world.join(&group, 1, "A");
    assert_eq!(world.week(&group, DAY).members[0].rank, Some(1));
}
