//! Rooms in the real program, over real WebSockets.

use std::process::Stdio;

use gamebox::duel::Side;
use gamebox::duel::room::api::{ClientMessage, CloseReason, VERSION};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::http::{Client, Served, player};
use crate::visitor::{Visitor, hello, text};
use crate::world::{Scratch, assert_refused};

fn make(served: &Served) -> String {
    let made = Client::new(&served.origin).send("POST /api/rooms/00ff", &[], "").unwrap();
    assert_eq!(made.status, 201);
    made.body["room"].as_str().unwrap().to_owned()
}

#[test]
fn a_room_has_an_id_of_the_servers_making_and_no_other_opens_it() {
    let scratch = Scratch::sqlite();
    let served = Served::start(&scratch.url, Stdio::null());
    let (client, [first, second]) = (Client::new(&served.origin), [(); 2].map(|()| make(&served)));
    assert!(first.starts_with("00ff") && first.len() == 28 && first != second);
    assert_eq!(Visitor::enter(&served.origin, &first, 1).view(|_| true).you, Some(Side::One));
    for unknown in ["00ff", &first[..27], "%ff"] {
        assert_eq!(Visitor::enter(&served.origin, unknown, 1).why(), CloseReason::NoSuchRoom);
    }
    assert_refused(
        client.send(&format!("POST /api/rooms/{first}"), &[], "").unwrap(),
        422,
        "4 hexadecimal",
    );
    assert_refused(client.get(&format!("/api/rooms/{first}")), 426, "WebSocket");
    assert_refused(client.send("PUT /api/rooms/00ff", &[], "").unwrap(), 405, "method");
}

#[test]
fn rooms_are_limited_from_one_address_and_in_all() {
    let scratch = Scratch::sqlite();
    let flags = ["--rooms=3", "--rooms-per-address=2", "--trusted-proxies=1"];
    let served = Served::start_with(&scratch.url, Stdio::null(), &flags);
    let make = |address| {
        Client::new(&served.origin)
            .send("POST /api/rooms/0000", &[("x-forwarded-for", address)], "")
            .unwrap()
    };
    assert_eq!(["2001:db8::1", "2001:db8::2"].map(|address| make(address).status), [201; 2]);
    assert_refused(make("2001:db8::3"), 429, "from this address");
    assert_eq!(make("192.0.2.1").status, 201);
    assert_refused(make("192.0.2.2"), 503, "no room to spare");
}

#[test]
fn a_bad_message_closes_only_its_own_line() {
    let scratch = Scratch::sqlite();
    let served = Served::start(&scratch.url, Stdio::null());
    let room = make(&served);
    let mut host = Visitor::enter(&served.origin, &room, 0);
    host.view(|_| true);
    let name = |name: &str| text(&ClientMessage::Name(name.into()));
    let cases = [
        vec![Message::text("{")],
        vec![Message::text(r#"{"Turn":{"tick":-1,"way":"Up"}}"#)],
        vec![Message::binary(vec![1, 2])],
        vec![Message::text(format!(r#"{{"Ready":true}}{}"#, " ".repeat(2048)))],
        vec![name(&"x".repeat(25))],
        vec![name("a\u{202e}b")],
        vec![name("again"); 201],
    ];
    for (number, messages) in (1..).zip(cases) {
        let mut guest = Visitor::enter(&served.origin, &room, number);
        // Nothing follows the bad message, since a socket that is closed with some unread may lose its last words.
        messages.into_iter().for_each(|message| guest.0.write(message).unwrap());
        guest.0.flush().unwrap();
        let why = std::iter::from_fn(|| guest.0.read().ok())
            .find(|message| message.to_text().unwrap().contains("Closed"));
        assert_eq!(why.unwrap().to_text().unwrap(), r#"{"Closed":"Refused"}"#, "case {number}");
    }
    host.0.send(name("<b>Ana</b>")).unwrap();
    host.view(|view| view.seats[0].as_ref().unwrap().name == "<b>Ana</b>");

    let older = json!({ "Hello": { "version": 1, "player": player(9), "name": "", "at": 0 } });
    for (first, why) in [
        (text(&ClientMessage::Ready(true)), CloseReason::Refused),
        (text(&hello(9, VERSION + 1)), CloseReason::Outdated),
        (Message::text(older.to_string()), CloseReason::Outdated),
    ] {
        let mut guest = Visitor::connect(&served.origin, &room);
        guest.0.send(first).unwrap();
        assert_eq!(guest.why(), why);
    }
}

#[cfg(unix)]
#[test]
fn a_server_that_stops_says_so_and_logs_no_rooms_id() {
    let scratch = Scratch::sqlite();
    let log = scratch.folder.path().join("log");
    let mut served = Served::start(&scratch.url, std::fs::File::create(&log).unwrap());
    let room = make(&served);
    let mut visitor = Visitor::enter(&served.origin, &room, 1);
    visitor.view(|_| true);
    let signal = format!("kill -TERM {}", served.child.id());
    std::process::Command::new("sh").args(["-c", &signal]).status().unwrap();
    assert_eq!(
        (visitor.why(), served.child.wait().unwrap().code()),
        (CloseReason::Restart, Some(0))
    );
    let log = std::fs::read_to_string(log).unwrap();
    assert!(log.contains("/api/rooms/") && !log.contains(&room), "{log}");
}
