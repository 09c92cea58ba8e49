//! `gamebox serve` and the host's commands, as real processes.

use std::fs::{self, File};
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::sync::mpsc;

use serde_json::Value;

use crate::http::{Client, Served, player};
use crate::world::{DAY, Scratch, execute};

/// The exit status, and all that was printed.
fn call(arguments: &[&str], database: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gamebox"));
    let output = command.args(arguments).env("GAMEBOX_DATABASE", database).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

/// The attempt and its day, once the server has acknowledged a log.
fn play(client: &Client, player: u32) -> Option<[String; 2]> {
    let begun = client.try_enrol(player, &format!("P{player}"))?.body;
    let [attempt, day] = ["attempt", "day"].map(|key| begun[key].as_str().unwrap().to_owned());
    assert_eq!(client.try_submit(&attempt, "R")?.status, 200);
    Some([attempt, day])
}

#[test]
fn nothing_acknowledged_is_lost_when_the_server_is_killed() {
    let scratch = Scratch::new();
    let mut acknowledged = Vec::new();
    let mut groups = Vec::new();
    for round in 0..3 {
        let served = Served::start(&scratch.url, Stdio::null());
        let (sender, receiver) = mpsc::channel();
        std::thread::scope(|scope| {
            for thread in 0..8 {
                let (client, sender) = (Client::new(&served.origin), sender.clone());
                let players = (round * 8 + thread) << 16..;
                let [group, _] = client.found("Class");
                groups.push(group.clone());
                scope.spawn(move || {
                    let join = |player| client.try_join(&group, player, &format!("P{player}"));
                    // Half join before they play, and half after.
                    let played = players.map_while(|player| match player % 2 {
                        0 => join(player).and_then(|_| Some((play(&client, player)?, player))),
                        _ => play(&client, player)
                            .and_then(|played| join(player).map(|_| (played, player))),
                    });
                    played.for_each(|played| sender.send(played).unwrap());
                });
            }
            drop(sender);
            acknowledged.extend(receiver.iter().take(30));
            drop(served);
        });
        acknowledged.extend(receiver);
    }
    assert!(acknowledged.len() >= 90);
    let served = Served::start(&scratch.url, Stdio::null());
    let client = Client::new(&served.origin);
    for ([attempt, day], player) in acknowledged {
        let board =
            client.get(&format!("/api/groups/{}/{day}", groups[player as usize >> 16])).body;
        assert!(
            board.to_string().contains(&format!("\"P{player}\"")),
            "{player} is not in {board}"
        );
        // An attempt that had lost its log would take this one.
        assert_eq!(client.try_submit(&attempt, "RR").unwrap().status, 409);
    }
}

#[cfg(unix)]
#[test]
fn it_stops_on_a_signal_and_leaves_no_secret_behind() {
    let scratch = Scratch::sqlite();
    let [log, file] = ["log", "daily.db"].map(|name| scratch.folder.path().join(name));
    let mut served = Served::start(&scratch.url, File::create(&log).unwrap());
    let [attempt, _] = play(&Client::new(&served.origin), 1).unwrap();
    Command::new("sh").args(["-c", &format!("kill -TERM {}", served.child.id())]).status().unwrap();
    assert_eq!(served.child.wait().unwrap().code(), Some(0));
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("method=PUT") && !log.contains(&attempt) && !log.contains(&player(1)));
    let stored = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    assert!(stored.contains(&attempt) && !stored.contains(&player(1)));
}

#[test]
fn the_host_backs_up_lists_and_removes_while_it_serves() {
    let scratch = Scratch::sqlite();
    let served = Served::start(&scratch.url, Stdio::null());
    let [_, day] = play(&Client::new(&served.origin), 1).unwrap();
    let copy = scratch.folder.path().join("100% copy?.db").display().to_string();
    assert_eq!(call(&["backup", &copy], &scratch.url).0, 0);
    assert!(call(&["backup", &copy], &scratch.url).1.contains("already exists"));

    let (_, listed) = call(&["entries", "list", &day], &scratch.url);
    let entry: Value = serde_json::from_str(&listed).unwrap();
    assert_eq!(entry["name"], "P1");
    let remove = ["entries", "remove", &day, entry["id"].as_str().unwrap()];
    assert_eq!([(); 2].map(|()| call(&remove, &scratch.url).0), [0, 1]);
    assert_eq!(call(&["entries", "list", &day], &scratch.url), (0, String::new()));
    assert_eq!(call(&["entries", "list", &day], &format!("sqlite:{copy}")), (0, listed));
}

#[test]
fn a_failure_to_start_names_its_cause_and_no_password() {
    let scratch = Scratch::sqlite();
    let folder = scratch.folder.path().display();
    fs::write(scratch.folder.path().join("notes"), "text ".repeat(200)).unwrap();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = format!("--port={}", taken.local_addr().unwrap().port());
    let serve = ["serve", "--port=0"];
    let absent = format!("postgres://me:hunter2@localhost/daily?host={folder}");
    let cases: [(&[&str], &str, &str); 8] = [
        (&["serve", &busy], &scratch.url, "already in use"),
        (&["serve", "--timezone=Mars/Olympus"], &scratch.url, "not a time zone"),
        (&["entries", "list", "2031-03-10"], &scratch.url, "unable to open"),
        (&serve, &format!("sqlite:{folder}/no/daily.db"), "unable to open"),
        (&serve, &format!("sqlite:{folder}/notes"), "not a database"),
        (&serve, "mysql://me:hunter2@localhost/daily", "expected sqlite:PATH"),
        (&serve, &absent, "PostgreSQL database"),
        (&["backup", "copy"], &absent, "pg_dump"),
    ];
    for (arguments, database, cause) in cases {
        let (code, printed) = call(arguments, database);
        assert!(code == 1 && printed.contains(cause) && !printed.contains("hunter2"), "{printed}");
    }
}

#[test]
fn every_command_leaves_another_programs_database_untouched() {
    for schema in [
        "CREATE TABLE notes (text TEXT)",
        "CREATE TABLE _sqlx_migrations (version BIGINT, checksum BLOB);
         INSERT INTO _sqlx_migrations VALUES (1, x'00')",
        "CREATE TABLE _sqlx_migrations (version BIGINT, description TEXT);
         INSERT INTO _sqlx_migrations VALUES (20240101, 'users')",
    ] {
        let scratch = Scratch::sqlite();
        let [file, copy] = ["daily.db", "copy.db"].map(|name| scratch.folder.path().join(name));
        execute(&format!("{}?mode=rwc", scratch.url), schema);
        let before = fs::read(&file).unwrap();
        for arguments in [
            &["backup", copy.to_str().unwrap()][..],
            &["serve", "--port=0"],
            &["entries", "list", DAY],
            &["entries", "remove", DAY, "1"],
        ] {
            let (code, printed) = call(arguments, &scratch.url);
            assert!(code == 1 && printed.contains("not a GameBox database"), "{printed}");
            assert!(fs::read(&file).unwrap() == before);
            assert_eq!(fs::read_dir(scratch.folder.path()).unwrap().count(), 1);
        }
    }
}

#[test]
fn entries_needs_a_database_that_has_been_served() {
    let scratch = Scratch::new();
    fs::write(scratch.folder.path().join("daily.db"), "").unwrap();
    let list = || call(&["entries", "list", DAY], &scratch.url);
    assert!(list().1.contains("not a GameBox database"));
    drop(Served::start(&scratch.url, Stdio::null()));
    assert_eq!(list(), (0, String::new()));
}

#[test]
fn another_schema_is_copied_as_it_is_and_its_entries_are_refused() {
    for (version, advice) in [(0, "run `gamebox serve`"), (999, "update this program")] {
        let scratch = Scratch::sqlite();
        let [file, copy] = ["daily.db", "copy.db"].map(|name| scratch.folder.path().join(name));
        fs::write(&file, include_bytes!("../fixtures/schema-1.sqlite")).unwrap();
        execute(&scratch.url, &format!("UPDATE _sqlx_migrations SET version = {version}"));
        let before = fs::read(&file).unwrap();
        let (code, printed) = call(&["backup", copy.to_str().unwrap()], &scratch.url);
        assert_eq!(code, 0, "{printed}");
        for url in [&scratch.url, &format!("sqlite:{}", copy.display())] {
            let (code, printed) = call(&["entries", "list", DAY], url);
            let names_it = printed.contains(&format!("schema {version}"));
            assert!(code == 1 && names_it && printed.contains(advice), "{printed}");
        }
        assert!(fs::read(&file).unwrap() == before);
    }
}

#[test]
fn a_database_in_use_by_another_program_is_refused_on_either_engine() {
    let scratch = Scratch::new();
    fs::write(scratch.folder.path().join("daily.db"), "").unwrap();
    execute(&scratch.url, "CREATE TABLE notes (text TEXT)");
    assert!(call(&["serve", "--port=0"], &scratch.url).1.contains("not a GameBox database"));
    // This would fail if the table had been made.
    execute(&scratch.url, "CREATE TABLE _sqlx_migrations (version BIGINT)");
}

#[test]
fn a_read_only_file_is_refused_at_the_start() {
    let scratch = Scratch::sqlite();
    let mut bytes = *include_bytes!("../fixtures/schema-1.sqlite");
    // Permissions do not stop root, but this "write version" stops anyone.
    bytes[18] = 3;
    fs::write(scratch.folder.path().join("daily.db"), bytes).unwrap();
    let (code, printed) = call(&["serve", "--port=0"], &scratch.url);
    assert!(code == 1 && printed.contains("readonly"), "{printed}");
}

#[test]
fn it_serves_on_when_the_logs_reader_has_gone() {
    let scratch = Scratch::sqlite();
    let mut served = Served::start(&scratch.url, Stdio::piped());
    drop(served.child.stderr.take());
    assert!(play(&Client::new(&served.origin), 1).is_some());
}
