//! Races over real WebSockets.

use gamebox::duel::room::api::{ClientMessage, CloseReason, ServerMessage, VERSION};
use gamebox::rules::race::api::{News, View};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::races::start_in_corridor;
use crate::visitor::{Visitor, text};
use crate::world::World;

fn view(visitor: &mut Visitor, is_it: impl Fn(&View) -> bool) -> View {
    visitor.until(|news| match news {
        ServerMessage::Race(News::View(view)) => Some(view).filter(&is_it),
        _ => None,
    })
}

#[test]
fn a_bad_message_closes_its_own_socket_and_an_old_link_opens_none() {
    let world = World::new();
    let ([group, owner], origin) = (world.clients[0].found("Class"), &world.clients[0].origin);
    let room = format!("{group}/race");
    let mut maker = Visitor::connect(origin, &room);
    let (player, name) = (owner.clone(), String::new());
    let hello = ClientMessage::Hello { version: VERSION, player, name, at: 0, came_at: 0 };
    maker.0.send(text(&hello)).unwrap();
    view(&mut maker, |view| view.ready == 0);
    // They join through the other instance, after the room has read its roster.
    world.join(&group, 1, "<b>Ana</b>");
    let flood = vec![text(&ClientMessage::Pulse { at: 0 }); 201];
    for bad in [vec![Message::text("{\"Race\":7}")], vec![Message::text("R".repeat(2049))], flood] {
        let mut member = Visitor::enter(origin, &room, 1);
        view(&mut member, |_| true);
        bad.into_iter().for_each(|message| member.0.send(message).unwrap());
        assert_eq!(member.why(), CloseReason::Refused);
    }
    let mut member = Visitor::enter(origin, &room, 1);
    maker.0.send(text(&ClientMessage::Race(start_in_corridor()))).unwrap();
    let has_runner = |view: &View| view.race.as_ref().is_some_and(|race| !race.runners.is_empty());
    assert_eq!(view(&mut maker, has_runner).race, view(&mut member, has_runner).race);

    let new = world.send(&format!("POST /api/groups/{group}/link"), json!({ "secret": owner }));
    for room in [&room, "%00/race"] {
        assert_eq!(Visitor::enter(origin, room, 2).why(), CloseReason::NoSuchRoom);
    }
    let mut watcher =
        Visitor::enter(origin, &format!("{}/race", new.body["group"].as_str().unwrap()), 2);
    assert_eq!(view(&mut watcher, has_runner).race.unwrap().runners[0].name, "<b>Ana</b>");
}
