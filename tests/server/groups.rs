//! Groups, over two instances.

use gamebox::rules::daily::api::Attempt;
use gamebox::rules::daily::groups::Week;
use gamebox::server::Limits;
use gamebox::server::store::NewEntry;
use serde_json::{Value, json};

use crate::http::player;
use crate::world::{DAY, Scratch, World, assert_refused, chase, count};

const UNLIMITED: Limits = Limits { requests: 0, starts: 0, groups: 0, proxies: None };

fn entries(world: &World, group: &str) -> Value {
    world.get(&format!("/api/groups/{group}/{DAY}")).body["entries"].clone()
}

#[test]
fn one_attempt_counts_everywhere_whether_it_came_before_or_after() {
    let world = World::with_corridor();
    let [[class, _], [friends, _]] = ["Class", "Friends"].map(|name| world.clients[0].found(name));
    let member = world.join(&class, 1, "Old name");
    assert_eq!(world.join(&class, 1, "Joined first"), member);
    world.submit(&world.begin(1, "Public 1"), "RRR");
    let under_way = world.begin(2, "Public 2");
    world.join(&class, 2, "Joined meanwhile");
    world.submit(&under_way, "R");
    world.submit(&world.begin(3, "Public 3"), "RR");
    world.join(&class, 3, "Joined last");
    world.join(&class, 4, "Never played");
    world.submit(&world.begin(5, "Stranger"), "RR");

    let expected = json!({ "day": DAY, "final": false, "entries": [
        { "rank": 1, "name": "Joined last", "score": 1 },
        { "rank": 2, "name": "Joined first", "score": 1 },
        { "rank": 3, "name": "Joined meanwhile", "score": 0 },
    ]});
    assert_eq!(world.get(&format!("/api/groups/{class}/{DAY}")).body, expected);
    assert_ne!(world.join(&friends, 1, "Nickname"), member);
    assert_eq!(entries(&world, &friends), json!([{ "rank": 1, "name": "Nickname", "score": 1 }]));
    assert_eq!(world.public_names(DAY), ["?", "Stranger", "?", "?"]);

    let removed = world.runtime.block_on(world.stores[0].leaders(DAY, 3)).unwrap().remove(2).id;
    world.runtime.block_on(world.stores[0].remove(DAY, &removed)).unwrap();
    assert_eq!(entries(&world, &friends), json!([]));
}

#[test]
fn ties_keep_their_order_when_the_host_removes_entries() {
    let world = World::with_corridor();
    let [group, _] = world.clients[0].found("Class");
    (0..3).for_each(|player| drop(world.submit(&world.begin(player, "A"), "RR")));
    world.join(&group, 2, "Earlier");
    for leader in world.runtime.block_on(world.stores[0].leaders(DAY, 2)).unwrap() {
        world.runtime.block_on(world.stores[0].remove(DAY, &leader.id)).unwrap();
    }
    world.join(&group, 3, "A later one");
    world.submit(&world.begin(3, "A"), "RR");
    assert_eq!(entries(&world, &group)[0]["name"], "Earlier");
}

#[test]
fn joining_and_playing_at_the_same_moment_loses_no_result() {
    let world = World::with_corridor();
    let [group, _] = world.clients[0].found("Class");
    world.at_once(60, |client, index| {
        let player = index / 2;
        if index % 2 == 0 {
            return assert_eq!(client.try_join(&group, player, "A").unwrap().status, 200);
        }
        let attempt = client.try_enrol(player, "A").unwrap().body;
        assert_eq!(
            client.try_submit(attempt["attempt"].as_str().unwrap(), "RR").unwrap().status,
            200
        );
    });
    assert_eq!(entries(&world, &group).as_array().unwrap().len(), 30);
}

#[test]
fn a_week_runs_from_monday_to_sunday() {
    let world = World::new();
    let [group, _] = world.clients[0].found("Class");
    world.join(&group, 1, "Keen");
    world.join(&group, 2, "Absent");
    let scores = [10, 12, 16, 17].map(|day| {
        world.set_time(&format!("2031-03-{day}T12:00:00Z"));
        let attempt = world.begin(1, "A");
        let (log, score) = chase(&attempt, 300);
        world.set_time(&format!("2031-03-{day}T13:00:00Z"));
        world.submit(&attempt, &log);
        score
    });
    let Week { name, days, members, .. } = world.week(&group, "2031-03-12");
    assert_eq!((name.as_str(), days[0].as_str(), days[6].as_str()), ("Class", DAY, "2031-03-16"));
    assert_eq!(
        members[0].scores,
        [Some(scores[0]), None, Some(scores[1]), None, None, None, Some(scores[2])]
    );
    assert_eq!((members[0].total, members[0].rank), (scores[..3].iter().sum(), Some(1)));
    assert_eq!((members[1].total, members[1].rank), (0, None));
    assert_eq!(world.week(&group, "2031-03-23").members[0].total, scores[3]);
    assert_eq!(world.week(&group, "9999-12-31").members.len(), 2);
}

#[test]
fn each_day_is_worth_the_same_whatever_its_scores() {
    let world = World::new();
    let [group, _] = world.clients[0].found("Class");
    world.join(&group, 0, "Pianist");
    world.join(&group, 1, "Charmer");
    for (day, scores) in [(10, [2, 8]), (11, [3, 6]), (12, [400, 200]), (13, [0, 0])] {
        world.set_time(&format!("2031-03-{day}T12:00:00Z"));
        for (player, score) in (0..).zip(scores) {
            let Attempt { attempt, challenge } = world.begin(player, "A");
            let (id, log, replay) = Default::default();
            let entry = NewEntry { attempt, day: challenge.day, id, score, ticks: 1, log, replay };
            world.runtime.block_on(world.stores[0].finish(entry)).unwrap();
        }
    }
    let members = world.week(&group, DAY).members;
    let ranked: Vec<_> =
        members.iter().map(|one| (one.name.as_str(), one.points, one.total)).collect();
    assert_eq!(ranked, [("Charmer", 250, 214), ("Pianist", 175, 405)]);
}

#[test]
fn the_maker_removes_and_deletes_a_member_leaves_and_nothing_is_left() {
    let world = World::with_corridor();
    let [[group, owner], [other_group, other_owner]] =
        ["A", "B"].map(|name| world.clients[0].found(name));
    let members = [1, 2, 3].map(|player| {
        world.submit(&world.begin(player, "A"), "RR");
        world.join(&group, player, "A")
    });
    let delete = |path: &str, secret: &str| {
        world.send(&format!("DELETE /api/groups/{path}"), json!({ "secret": secret }))
    };
    let [first, second, _] = members.each_ref().map(|member| format!("{group}/members/{member}"));
    for wrong in [&other_owner, &player(2), &group, ""] {
        assert_refused(delete(&first, wrong), 403, "maker");
        assert_refused(delete(&group, wrong), 403, "maker");
    }
    assert_refused(
        delete(&format!("{other_group}/members/{}", members[0]), &other_owner),
        404,
        "no such member",
    );
    assert_eq!([delete(&first, &owner).status, delete(&second, &player(2)).status], [200, 200]);
    assert_eq!(world.week(&group, DAY).members.len(), 1);

    assert_eq!(delete(&group, &owner).status, 200);
    assert_refused(world.get(&format!("/api/groups/{group}/{DAY}")), 404, "no such group");
    assert_eq!(
        ["members", "results", "removals", "entries"].map(|table| count(&world.scratch.url, table)),
        [0, 0, 0, 3]
    );
}

#[test]
fn a_group_takes_500_and_a_player_joins_20() {
    let world = World::with(Scratch::new(), "UTC", UNLIMITED);
    let [group, _] = world.clients[0].found("School");
    let statuses = world.at_once(10, |client, lane| {
        let players = (lane..510).step_by(10);
        players
            .map(|player| (client.try_join(&group, player, "A").unwrap().status, player))
            .collect::<Vec<_>>()
    });
    let (admitted, refused): (Vec<_>, Vec<_>) =
        statuses.into_iter().flatten().partition(|&(status, _)| status == 200);
    assert_eq!(admitted.len(), 500);
    assert_refused(
        world.clients[0].try_join(&group, refused[0].1, "A").unwrap(),
        409,
        "500 members",
    );
    let player = admitted[0].1;
    world.join(&group, player, "Again");
    (0..19).for_each(|_| drop(world.join(&world.clients[0].found("More")[0], player, "A")));
    let [one_more, _] = world.clients[0].found("Too many");
    assert_refused(world.clients[0].try_join(&one_more, player, "A").unwrap(), 409, "20 groups");
}

#[test]
fn bad_requests_and_too_many_groups_are_refused() {
    let world = World::new();
    let found = |name: &str| world.send("POST /api/groups", json!({ "name": name }));
    assert_refused(found(" "), 422, "empty");
    assert_refused(found(&"x".repeat(61)), 422, "60 characters");
    let [group, _] = world.clients[0].found(&"x".repeat(60));
    let members = format!("POST /api/groups/{group}/members");
    assert_refused(world.send(&members, json!({ "player": "me", "name": "A" })), 422, "UUID");
    assert_refused(world.clients[0].try_join(&group, 1, "a\u{202e}").unwrap(), 422, "direction");
    assert_refused(world.clients[0].try_join("%00", 1, "A").unwrap(), 404, "no such group");
    assert_refused(world.get(&format!("/api/groups/{group}/today")), 400, "YYYY-MM-DD");
    assert_refused(world.get("/api/groups"), 405, "method");
    (0..8).for_each(|_| assert_eq!(found("A").status, 201));
    assert_refused(found("A"), 429, "try again");
}

#[test]
fn a_group_expires_after_120_days_without_a_game() {
    let world = World::new();
    let [[busy, _], [idle, _]] = ["A", "B"].map(|name| world.clients[0].found(name));
    world.join(&busy, 1, "A");
    world.join(&idle, 2, "B");
    let status = |group: &str| world.get(&format!("/api/groups/{group}/{DAY}")).status;
    world.set_time("2031-07-08T11:59:00Z");
    world.begin(1, "A");
    assert_eq!([status(&busy), status(&idle)], [200, 200]);
    world.set_time("2031-07-08T12:00:00Z");
    world.begin(2, "B");
    assert_eq!([status(&busy), status(&idle)], [200, 404]);
    world.set_time("2031-07-09T12:00:00Z");
    world.begin(3, "C");
    assert_eq!(["daily_groups", "members"].map(|table| count(&world.scratch.url, table)), [1, 1]);
}
