//! Locks, failing writes and silent clients.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::Duration;

use gamebox::server::rooms::{RoomLimits, Rooms};
use gamebox::server::store::NewEntry;
use gamebox::server::{Calendar, Daily, Limits, Site, connections, router};
use sqlx::{AnyConnection, Connection, Executor};

use crate::world::{DAY, Scratch, World, execute};

#[test]
fn health_follows_whether_writes_work() {
    let world = World::with(Scratch::sqlite(), "UTC", Limits::DEFAULT);
    let (url, health) = (&world.scratch.url, || world.get("/healthz").status);
    assert_eq!(health(), 200);
    execute(
        url,
        "CREATE TRIGGER no_room BEFORE INSERT ON days BEGIN SELECT RAISE(FAIL, 'full'); END",
    );
    assert_eq!(health(), 503);
    execute(url, "DROP TRIGGER no_room");

    let mut holder = world.runtime.block_on(AnyConnection::connect(url)).unwrap();
    world.runtime.block_on(holder.execute("BEGIN IMMEDIATE")).unwrap();
    assert_eq!(health(), 503);
    world.runtime.block_on(holder.close()).unwrap();
    assert_eq!(health(), 200);
    assert_eq!(world.runtime.block_on(world.stores[0].days_before("z", 9)).unwrap(), [""; 0]);
}

#[test]
fn a_write_that_fails_takes_no_other_of_its_batch_with_it() {
    let world = World::new();
    let attempts = [world.begin(1, "A").attempt, "of nobody".into(), world.begin(2, "B").attempt];
    let [one, bad, other] = attempts.map(|attempt| {
        let (day, id) = (DAY.to_owned(), attempt.clone());
        NewEntry { attempt, day, id, score: 0, ticks: 0, log: "".into(), replay: "".into() }
    });
    let store = &world.stores[0];
    // The probe keeps the writer busy while the three queue up behind it.
    let all = async {
        tokio::join!(store.ping(), store.finish(one), store.finish(bad), store.finish(other))
    };
    let (_, one, bad, other) = world.runtime.block_on(all);
    assert_eq!([one.is_ok(), bad.is_ok(), other.is_ok()], [true, false, true]);
    assert_eq!(world.top(DAY).entries.len(), 2);
}

#[test]
fn a_frozen_writer_loses_its_lock_on_postgres_whatever_the_default_isolation() {
    let scratch = Scratch::new();
    let Some((_, name)) = scratch.url.split_once("dbname=") else { return };
    execute(
        &scratch.url,
        &format!("ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read'"),
    );
    let world = World::with(scratch, "UTC", Limits::DEFAULT);
    let attempts: Vec<_> = (0..16).map(|player| world.begin(player, "A").attempt).collect();
    let mut frozen = world.runtime.block_on(world.stores[0].begin()).unwrap();
    world.runtime.block_on(frozen.execute("UPDATE days SET sealed = sealed")).unwrap();
    let statuses = world.at_once(16, |client, index| {
        client.try_submit(&attempts[index as usize], "").unwrap().status
    });
    assert_eq!(statuses, [200; 16]);
    assert!(world.runtime.block_on(frozen.commit()).is_err());
}

#[test]
fn silent_connections_are_closed_and_a_file_may_have_any_name() {
    let world = World::new();
    std::fs::write(world.scratch.folder.path().join("niño.html"), "hola").unwrap();
    std::fs::write(
        world.scratch.folder.path().join("site.json"),
        crate::hosting::manifest(&["niño.html"]),
    )
    .unwrap();
    let site = Site::from_folder(world.scratch.folder.path()).unwrap();
    let calendar =
        Calendar { zone: jiff::tz::TimeZone::UTC, clock: Arc::new(jiff::Timestamp::now) };
    let routes = router(
        Daily { store: world.stores[0].clone(), calendar, rotation: "snake".parse().unwrap() },
        Rooms::new(RoomLimits::DEFAULT),
        Limits::DEFAULT,
        Some(site),
    );
    let listener = world.runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = listener.local_addr().unwrap();
    world.runtime.spawn(connections::serve(
        listener,
        routes,
        Duration::from_secs(1),
        std::future::pending(),
    ));
    let requests = ["", "GET / HTTP/1.1\r\nHo", "GET /ni%C3%B1o.html HTTP/1.1\r\nHost: a\r\n\r\n"];
    let streams = requests.map(|sent| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    });
    let [_, _, page] = streams.map(|mut stream| {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).expect("the server hangs up");
        answer
    });
    assert!(page.starts_with("HTTP/1.1 200") && page.ends_with("hola"), "{page}");
}
