//! Midnight, the grace, and final results.

use gamebox::engine::{Game, Replay};
use gamebox::server::Limits;
use gamebox::snake::GameBox;
use serde_json::json;

use crate::world::{DAY, Scratch, World, assert_refused};

#[test]
fn midnight_follows_the_zone_and_its_clock_changes() {
    for (zone, now, day, ends_at) in [
        ("Asia/Tokyo", "2024-03-10T15:00:00Z", "2024-03-11", "2024-03-11T15:00:00Z"),
        // Days of 23 and 25 hours, and a midnight that never comes.
        ("America/New_York", "2024-03-10T05:00:00Z", "2024-03-10", "2024-03-11T04:00:00Z"),
        ("America/New_York", "2024-11-03T04:00:00Z", "2024-11-03", "2024-11-04T05:00:00Z"),
        ("America/Santiago", "2024-09-08T03:59:59Z", "2024-09-07", "2024-09-08T04:00:00Z"),
    ] {
        let world = World::with(Scratch::new(), zone, Limits::DEFAULT);
        world.set_time(now);
        let today = world.get("/api/daily").body;
        assert_eq!((&today["day"], &today["ends_at"]), (&json!(day), &json!(ends_at)));
    }
}

#[test]
fn the_date_does_not_decide_the_game() {
    let [one, other] = [(); 2].map(|()| World::new().begin(1, "A"));
    assert_ne!(one.challenge, other.challenge);
    assert_ne!(one.attempt, other.attempt);
}

#[test]
fn an_attempt_belongs_to_its_day_until_the_grace_ends() {
    let world = World::with_corridor();
    let (prompt, late) = (world.begin(1, "Prompt"), world.begin(2, "Late"));
    let board = format!("/api/daily/{DAY}");

    world.set_time("2031-03-11T00:14:59.999Z");
    assert_eq!(world.begin(1, "Prompt").challenge.day, "2031-03-11");
    assert_eq!(world.submit(&prompt, "RRR").status, 200);
    let open = world.top(DAY);
    assert_eq!((open.is_final, &open.entries[0].replay), (false, &None));
    assert_refused(world.get(&board), 404, "not final");

    world.set_time("2031-03-11T00:15:00Z");
    assert_refused(world.submit(&late, "RR"), 410, "final");
    assert_refused(world.submit(&prompt, "RR"), 410, "final");
    assert_eq!(world.submit(&prompt, "RRR").body, json!({ "score": 1, "rank": 1 }));
    let top = world.top(DAY);
    assert_eq!((top.is_final, top.entries.len()), (true, 1));
    let replay = Replay::<GameBox>::from_code(top.entries[0].replay.as_ref().unwrap()).unwrap();
    assert_eq!(replay.play().unwrap().game().ticks(), 3);
    assert_eq!(world.get(&board).body, json!(prompt.challenge));
    assert_eq!(world.get("/api/daily/days").body, json!({ "days": [DAY] }));
    assert!(world.top("2031-03-09").is_final && !world.top("2031-03-11").is_final);

    // As an instance whose clock is slow sees it.
    world.set_time("2031-03-10T23:59:00Z");
    assert_refused(world.submit(&late, "RR"), 410, "final");
    assert_refused(world.enrol(3, "Later"), 410, "final");
    assert_eq!(world.top(DAY), top);
}

#[test]
fn a_seal_lets_no_racing_submission_in_after_it() {
    let world = World::with_corridor();
    let attempts: Vec<_> = (0..24).map(|player| world.begin(player, "A").attempt).collect();
    let count = || world.runtime.block_on(world.stores[0].leaders(DAY, 100)).unwrap().len();
    let outcomes = world.at_once(24, |client, index| {
        let status = client.try_submit(&attempts[index as usize], "RR").unwrap().status;
        world.runtime.block_on(world.stores[0].seal(DAY)).unwrap();
        (status, count())
    });
    let accepted = outcomes.iter().filter(|(status, _)| *status == 200).count();
    assert!(
        outcomes.iter().all(|&(status, seen)| [200, 410].contains(&status) && seen == accepted)
    );
}

#[test]
fn a_day_stays_open_until_the_end_that_a_zone_further_west_advertises() {
    let World { scratch, .. } = World::with_corridor();
    let world = World::with(scratch, "America/Los_Angeles", Limits::DEFAULT);
    world.set_time("2031-03-11T03:00:00Z");
    assert_eq!(world.get("/api/daily").body["ends_at"], "2031-03-11T07:00:00Z");
    assert!(!world.top(DAY).is_final);
    assert_eq!(world.submit(&world.begin(1, "Nguye\u{302}\u{303}n"), "RR").status, 200);
    world.set_time("2031-03-11T07:15:00Z");
    let top = world.top(DAY);
    assert_eq!((top.is_final, top.entries[0].name.as_str()), (true, "Nguy\u{1ec5}n"));
}

#[test]
fn a_day_that_was_final_further_east_gives_way_to_the_next() {
    let east = World::with_corridor();
    east.set_time("2031-03-11T03:00:00Z");
    assert!(east.top(DAY).is_final);
    let world = World::with(east.scratch, "America/Los_Angeles", Limits::DEFAULT);
    world.set_time("2031-03-11T03:00:00Z");
    assert_eq!(world.get("/api/daily").body["day"], "2031-03-11");
    assert_eq!(world.submit(&world.begin(1, "A"), "").status, 200);
}
