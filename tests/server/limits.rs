//! Rate limits.

use gamebox::server::{Limiter, Limits};
use jiff::Timestamp;

use crate::world::{DAY, Scratch, World, assert_refused, count, execute};

/// The clock stands still while they arrive, so that no allowance is earned back.
#[test]
fn three_hundred_pupils_behind_one_address_are_served_and_a_flood_is_not() {
    let world = World::new();
    let (client, [group, _]) = (&world.clients[0], world.clients[0].found("School"));
    let [standings, week] =
        [format!("/api/daily/{DAY}/standings"), format!("/api/groups/{group}/{DAY}/week")];
    let each_pupil = |act: &(dyn Fn(u32) + Sync)| {
        world.at_once(30, |_, lane| (lane..300).step_by(30).for_each(act))
    };
    // Every GET draws on the one allowance, so the cheapest stands in for most of them.
    let ask = |times| (0..times).for_each(|_| assert_eq!(client.get("/api/none").status, 404));
    each_pupil(&|pupil| {
        assert_eq!([&standings, &week].map(|path| client.get(path).status), [200, 200]);
        assert_eq!(client.try_join(&group, pupil, "Pupil").unwrap().status, 200);
        let attempt = client.try_enrol(pupil, "Pupil").unwrap().body;
        assert_eq!(
            client.try_submit(attempt["attempt"].as_str().unwrap(), "").unwrap().status,
            200
        );
        // The rest of what a page asks for on the way, and its first minute of polling.
        ask(7 + 12);
    });
    for minute in 1..=2 {
        world.set_time(&format!("{DAY}T12:0{minute}:00Z"));
        each_pupil(&|_| ask(12));
    }
    let ranks = world.week(&group, DAY).members.into_iter().filter_map(|member| member.rank);
    assert_eq!(ranks.count(), 300);

    let start = |_| client.send("POST /api/daily/attempts", &[], "{}").unwrap().status;
    assert!((0..1500).map(start).any(|status| status == 429));
    assert!((0..7200).any(|_| client.get("/api/none").status == 429));
}

#[test]
fn results_have_an_allowance_of_their_own() {
    let world = World::with(Scratch::new(), "UTC", Limits { requests: 2, ..Limits::DEFAULT });
    let attempt = world.begin(1, "A").attempt;
    assert_eq!([(); 2].map(|()| world.get("/api/daily").status), [200, 429]);
    let submit = |()| world.clients[0].try_submit(&attempt, "").unwrap().status;
    assert_eq!([(); 3].map(submit), [200, 200, 429]);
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
fn forwarding_headers_count_only_behind_a_trusted_proxy_as_one_on_this_machine_is() {
    for (proxies, expected) in
        [(Some(0), [200, 429, 429]), (Some(1), [200, 200, 429]), (None, [200, 200, 429])]
    {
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

#[test]
fn a_body_that_is_too_large_counts_against_the_rate_limit() {
    let world = World::with(Scratch::new(), "UTC", Limits { requests: 1, ..Limits::DEFAULT });
    let large = " ".repeat((256 << 10) + 1);
    assert_eq!(world.clients[0].send("POST /api/groups", &[], &large).unwrap().status, 413);
    assert_eq!(world.get("/api/daily").status, 429);
}
