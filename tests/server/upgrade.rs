//! A released database, migrated in place.

use gamebox::engine::{Game, Replay};
use gamebox::server::Limits;
use gamebox::snake::GameBox;
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlStr};

use crate::http::player;
use crate::world::{Scratch, World, count, execute};

const DAY: &str = "2026-12-25";

/// The fixture itself, or on PostgreSQL the released migration with the fixture's rows.
fn released() -> Scratch {
    let scratch = Scratch::new();
    let file = scratch.folder.path().join("daily.db");
    std::fs::write(&file, include_bytes!("../fixtures/schema-1.sqlite")).unwrap();
    if scratch.url.starts_with("sqlite") {
        return scratch;
    }
    let inserts: Vec<String> = tokio::runtime::Runtime::new().unwrap().block_on(async {
        let sql = SqlStr::from_static(include_str!("../../src/server/store/migrations/0001_daily.sql"));
        let first = Migration::new(1, "daily".into(), MigrationType::Simple, sql, false);
        let mut postgres = AnyConnection::connect(&scratch.url).await.unwrap();
        Migrator::with_migrations(vec![first]).run(&mut postgres).await.unwrap();
        let mut fixture = AnyConnection::connect(&format!("sqlite:{}", file.display())).await.unwrap();
        let dump = "
            SELECT format('INSERT INTO days VALUES (%Q, %d, %Q, %d, %d, %d, %d)', day, rules, level, seed, tick_ms, closes_at, sealed) FROM days
            UNION ALL SELECT format('INSERT INTO attempts VALUES (%Q, %Q, %Q, %Q, %d)', id, day, player, name, started_at) FROM attempts
            UNION ALL SELECT format('INSERT INTO entries VALUES (%Q, %Q, %Q, %d, %d, %d, %d, %d, %Q, %Q)',
                attempt, day, id, score, ticks, standing, place, removed, log, replay) FROM entries
            UNION ALL SELECT format('INSERT INTO tallies VALUES (%Q, %d, %d, %d)', day, shift, bucket, total) FROM tallies";
        sqlx::query_scalar(dump).fetch_all(&mut fixture).await.unwrap()
    });
    execute(&scratch.url, &inserts.join(";"));
    scratch
}

#[test]
fn a_database_of_schema_1_still_opens() {
    let world = World::with(released(), "UTC", Limits::DEFAULT);
    assert_eq!(world.get("/api/daily/days").body["days"], json!([DAY]));
    let top = world.top(DAY);
    assert_eq!((top.is_final, top.entries[0].name.as_str()), (true, "Zoë"));
    assert_eq!(world.submit(&world.begin(1, "A"), "").body, json!({ "score": 0, "rank": 1 }));
}

#[test]
fn an_attempt_that_is_open_during_the_upgrade_counts_and_its_day_stays_snake() {
    let scratch = released();
    let digest = hex::encode(&Sha256::digest(format!("{DAY} {}", player(1)))[..16]);
    execute(
        &scratch.url,
        &format!("INSERT INTO attempts VALUES ('open', '{DAY}', '{digest}', 'Early', 0)"),
    );
    let world = World::rotating(scratch, "UTC", Limits::DEFAULT, &"tiles".parse().unwrap());
    world.set_time(&format!("{DAY}T12:00:00Z"));
    let today = world.get("/api/daily").body;
    assert_eq!((&today["game"], &today["tick_ms"]), (&json!("snake"), &json!(150)));

    let [group, _] = world.clients[0].found("Class");
    world.clients[0].try_join(&group, 1, "Early");
    assert_eq!(world.begin(1, "Early").attempt, "open");
    assert_eq!(
        world.clients[1].try_submit("open", "R").unwrap().body,
        json!({ "score": 0, "rank": 1 })
    );
    assert_eq!(world.top(DAY).entries.len(), 2);
    assert_eq!(
        world.get(&format!("/api/groups/{group}/{DAY}")).body["entries"][0]["name"],
        "Early"
    );
}

#[test]
fn a_database_of_schema_2_keeps_its_day_of_tiles_and_its_group() {
    let scratch = Scratch::sqlite();
    let file = scratch.folder.path().join("daily.db");
    std::fs::write(file, include_bytes!("../fixtures/schema-2.sqlite")).unwrap();
    let (day, group) = ("2026-12-29", "/api/groups/dfede796e65417b69d02d74eba9bd4a3");
    let world = World::with(scratch, "UTC", Limits::DEFAULT);
    world.set_time("2026-12-31T12:00:00Z");
    assert_eq!(world.get(&format!("/api/daily/{day}")).body["game"], "tiles");
    assert_eq!(world.top(day).entries[0].score, 1);

    let week = world.get(&format!("{group}/{day}/week")).body;
    assert_eq!(week["name"], "Class 班");
    let members = week["members"].as_array().unwrap().iter();
    let totals: Vec<_> = members.map(|member| json!([member["name"], member["total"]])).collect();
    assert_eq!(totals, [json!(["Zoë", 1]), json!(["Absent", 0])]);

    // A member's secret and the maker's still work.
    let leave =
        format!("DELETE {group}/members/{}", week["members"][0]["member"].as_str().unwrap());
    assert_eq!(world.send(&leave, json!({ "secret": player(1) })).status, 200);
    let owner = json!({ "secret": "32ac99542eb8dd0f3894ecfb4c54edd4" });
    assert_eq!(world.send(&format!("DELETE {group}"), owner).status, 200);
}

/// Whichever of the two fixtures is for the database under test.
fn restored(sqlite: &[u8], postgres: &str) -> Scratch {
    let scratch = Scratch::new();
    if scratch.url.starts_with("sqlite") {
        std::fs::write(scratch.folder.path().join("daily.db"), sqlite).unwrap();
    } else {
        execute(&scratch.url, postgres);
    }
    scratch
}

/// Each fixture holds two days of a class, Snake and then Tiles, as the released program stored them.
#[test]
fn a_class_in_schema_2_keeps_everything_but_its_public_names() {
    let scratch = restored(
        include_bytes!("../fixtures/schema-2-class.sqlite"),
        include_str!("../fixtures/schema-2-class.postgres.sql"),
    );
    let (group, owner, open_attempt, score) = if scratch.url.starts_with("sqlite") {
        (
            "b4ecb42747b49d946bab3bc5876e5155",
            "76fd844f92bd71bf898e556b4671c9b6",
            "14deb21e7cc8cb49eda93be7ab5ccb04",
            7,
        )
    } else {
        (
            "78d6412f96dafd8c39f1dcfd84d4084e",
            "8461a38930fa073edcb44ef5047f727c",
            "eaa4d106c1cf4a7ecf4ec756ba8170fa",
            9,
        )
    };
    let world = World::with(scratch, "UTC", Limits::DEFAULT);
    world.set_time("2026-12-29T13:00:00Z");
    assert_eq!(world.clients[0].try_submit(open_attempt, "").unwrap().status, 200);

    // On the first day the second player had not joined yet.
    assert_eq!(world.public_names("2026-12-28"), ["?", "?", "Stranger"]);
    assert_eq!(world.public_names("2026-12-29"), ["?", "Stranger", "?"]);
    let winner = world.top("2026-12-28").entries.remove(0);
    assert_eq!((winner.score, winner.replay.is_some()), (score, true));
    assert_eq!(count(&world.scratch.url, "attempts WHERE name = 'Rude'"), 0);

    let week = world.week(group, "2026-12-29");
    let members: Vec<_> =
        week.members.iter().map(|one| (one.name.as_str(), &one.scores[..2])).collect();
    let expected: [(_, &[_]); 3] = [
        ("Zoë", &[Some(score), Some(0)]),
        ("Latecomer", &[None, Some(0)]),
        ("Absent", &[None, None]),
    ];
    assert_eq!((week.name.as_str(), members), ("Class 班", expected.into()));
    assert_eq!(world.join(group, 1, "Zoë"), week.members[0].member);
    world.join(group, 6, "Newcomer");
    assert_eq!(
        world.send("POST /api/groups/find", json!({ "secret": owner })).body["group"],
        group
    );
}

/// Each fixture holds a class with a replaced link, a code, a day's game, a race, work and a removal.
#[test]
fn a_class_in_schema_4_keeps_everything() {
    let scratch = restored(
        include_bytes!("../fixtures/schema-4.sqlite"),
        include_str!("../fixtures/schema-4.postgres.sql"),
    );
    let (id, owner, code, score) = if scratch.url.starts_with("sqlite") {
        ("2aefb034c0fe68c322ccddf073999081", "c7752cdadc0284ce11a3c15a26afe157", "JW93Q7", 2)
    } else {
        ("8f17234dc56310d9e874fffb08c6fa6b", "2d3f8b6bd2637af29610b63f13f03e5a", "BK96HW", 1)
    };
    let (world, day) = (World::with(scratch, "UTC", Limits::DEFAULT), "2026-12-31");
    world.set_time("2026-12-31T09:30:00Z");
    let link = world.get(&format!("/api/codes/{code}")).body["group"].take();
    let group = link.as_str().unwrap();
    assert_eq!(world.get(&format!("/api/groups/{id}/{day}")).status, 404);
    assert_eq!(world.clients[0].try_join(group, 3, "Removed").unwrap().status, 403);
    assert_eq!(world.public_names(day), ["Stranger", "?"]);

    let week = world.week(group, day);
    let totals: Vec<_> = week.members.iter().map(|one| (one.name.as_str(), one.total)).collect();
    assert_eq!((week.name.as_str(), totals), ("Class 班", vec![("Zoë", score), ("Absent", 0)]));

    let secret = json!({ "secret": owner });
    let work = &world.send(&format!("POST /api/groups/{group}/work"), secret.clone()).body;
    let zoe = &work["members"][1];
    assert_eq!((&zoe["lessons"], &zoe["tasks"]), (&json!(["clock"]), &json!(["css"])));
    let games = format!("POST /api/groups/{group}/work/{}", week.members[0].member);
    assert_eq!(world.send(&games, secret).body["games"].as_array().unwrap().len(), 20);

    let roster = world.runtime.block_on(world.stores[0].roster(id, world.millis()));
    let race = roster.unwrap().unwrap().results.unwrap();
    let won = Replay::<GameBox>::from_code(&race.replay.unwrap()).unwrap().play().unwrap();
    assert_eq!((race.rows[0].points, won.game().score()), (100, 16));
}
