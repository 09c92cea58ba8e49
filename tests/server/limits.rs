//! Rate limits.

use gamebox::server::{Limiter, Limits};
use jiff::Timestamp;

use crate::world::{DAY, Scratch, World, assert_refused, count, execute};

#[test]
fn a_class_of_60_plays_at_once() {
    let world = World::new();
    let mut ranks = world.at_once(60, |_, pupil| {
        assert_eq!(world.get("/api/daily").status, 200);
        let rank = world.submit(&world.begin(pupil, "Pupil"), "").body["rank"].as_u64().unwrap();
        assert!((1..=10).contains(&world.top(DAY).entries.len()));
        rank
    });
    ranks.sort();
    assert_eq!(ranks, (1..=60).collect::<Vec<_>>());
}

#[test]
fn a_crowd_that_opens_the_day_has_it_drawn_once_an_instance() {
    let world = World::with(Scratch::sqlite(), "UTC", Limits::DEFAULT);
    execute(
        &world.scratch.url,
        "CREATE TABLE draws (day TEXT);
         CREATE TRIGGER drawn BEFORE INSERT ON days BEGIN INSERT INTO draws VALUES (NEW.day); END",
    );
    world.at_once(20, |client, pupil| {
        assert_eq!(client.try_enrol(pupil, "Pupil").unwrap().status, 201);
    });
    assert!(matches!(count(&world.scratch.url, "draws"), 1 | 2));
}

#[test]
fn a_limit_says_when_to_come_back() {
    let world =
        World::with(Scratch::new(), "UTC", Limits { requests: 3, starts: 1, ..Limits::DEFAULT });
    assert_eq!([1, 2].map(|player| world.enrol(player, "A").status), [201, 429]);
    assert_eq!(world.get("/api/daily").status, 200);
    let refused = world.get("/api/daily");
    assert_eq!(refused.headers["retry-after"], "20");
    assert_refused(refused, 429, "too many");
    assert_eq!(world.get("/healthz").status, 200);
    world.set_time("2031-03-10T12:00:20Z");
    assert_eq!([(); 2].map(|()| world.get("/api/daily").status), [200, 429]);
}

#[test]
fn forwarding_headers_count_only_behind_a_trusted_proxy() {
    for (proxies, expected) in [(0, [200, 429, 429]), (1, [200, 200, 429])] {
        let world = World::with(
            Scratch::new(),
            "UTC",
            Limits { requests: 1, starts: 1, proxies, ..Limits::DEFAULT },
        );
        let statuses = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"].map(|hops| {
            world.clients[0]
                .send("GET /api/daily", &[("x-forwarded-for", hops)], "")
                .unwrap()
                .status
        });
        assert_eq!(statuses, expected);
    }
}

#[test]
fn addresses_beyond_the_capacity_share_an_allowance_until_there_is_room() {
    let limiter = Limiter::new(1, 2);
    let admits = |address: &str, second| {
        limiter.admit(address.parse().unwrap(), Timestamp::from_second(second).unwrap()).is_ok()
    };
    assert!(admits("2001:db8::1", 0) && !admits("2001:db8::2", 0));
    assert!(admits("192.0.2.1", 0) && !admits("::ffff:192.0.2.1", 0));
    assert!(admits("192.0.2.2", 0) && !admits("192.0.2.3", 0));
    assert!(admits("192.0.2.2", 60) && admits("192.0.2.3", 60));
}
