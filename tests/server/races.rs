//! A group's room, with the real database and a clock that the test turns.

use std::collections::HashMap;

use gamebox::duel::room::api::{ClientMessage, CloseReason, ServerMessage, VERSION};
use gamebox::engine::Recording;
use gamebox::rules::race::api::{News, Place, Request, Results, View};
use gamebox::server::races::RaceRoom;
use gamebox::server::rooms::{OUTBOX, RoomEvent};
use gamebox::snake::{GameBox, Level, Setup, Size};
use serde_json::json;
use tokio::sync::mpsc::{Receiver, channel};

use crate::http::player;
use crate::world::{DAY, World, count};

/// The maker's connection. A member's has their number.
const MAKER: u32 = 1000;
/// Straight on there is food at the first three ticks.
const CORRIDOR: &str = "food: 3,1 4,1 5,1 0,0\n........\nssc.....\n........\n";

pub fn start(level: Level, minutes: u8) -> Request {
    let board = Recording::<GameBox>::new(Setup::new(level, 0)).replay().to_code();
    Request::Start { board, minutes }
}

pub fn start_in_corridor() -> Request {
    start(CORRIDOR.parse().unwrap(), 1)
}

struct Class {
    world: World,
    group: String,
    owner: String,
    room: RaceRoom,
    now: i64,
    lines: HashMap<u32, (Receiver<ServerMessage>, Vec<ServerMessage>)>,
}

impl Class {
    /// With the maker and this many members connected.
    fn of(members: u32) -> Self {
        let world = World::new();
        let [group, owner] = world.clients[0].found("Class");
        for number in 0..members {
            world.join(&group, number, &format!("Pupil {number}"));
        }
        let mut class =
            Self { world, group, owner, room: RaceRoom::new(7), now: 0, lines: HashMap::new() };
        class.read_roster();
        (0..members).chain([MAKER]).for_each(|number| class.connect(number));
        class.wait(0);
        class
    }

    fn read_roster(&mut self) {
        let roster = self.world.stores[0].roster(&self.group, self.world.millis());
        self.room.set_roster(self.world.runtime.block_on(roster).unwrap());
    }

    fn connect(&mut self, number: u32) {
        let player = if number == MAKER { self.owner.clone() } else { player(number) };
        let name = String::new();
        let hello = ClientMessage::Hello { version: VERSION, player, name, at: 0, came_at: 0 };
        let (outbox, line) = channel(OUTBOX);
        self.room.receive(RoomEvent::Came(number.into(), hello, outbox), self.now);
        self.lines.insert(number, (line, Vec::new()));
    }

    fn leave(&mut self, number: u32) {
        self.room.receive(RoomEvent::Left(number.into()), self.now);
    }

    fn ask(&mut self, number: u32, request: Request) {
        self.room.receive(RoomEvent::Said(number.into(), ClientMessage::Race(request)), self.now);
        self.wait(0);
    }

    fn play(&mut self, number: u32, letters: &str) {
        let race = self.view(number).race.unwrap().id;
        self.ask(number, Request::Moves { race, from: 0, letters: letters.into() });
    }

    /// Everyone answers the beats, and a race that ends is stored.
    fn wait(&mut self, millis: i64) {
        let until = self.now + millis;
        loop {
            if let Some(outcome) = self.room.outcome(self.now) {
                // Twice, as after a commit whose answer was lost.
                for store in &self.world.stores {
                    let add = store.add_race(&self.group, &outcome, self.world.millis());
                    self.world.runtime.block_on(add).unwrap();
                }
                self.read_roster();
                self.room.finish();
            }
            let due = self.room.run(self.now);
            for (&number, (line, heard)) in &mut self.lines {
                heard.extend(std::iter::from_fn(|| line.try_recv().ok()));
                let pulse = ClientMessage::Pulse { at: 0 };
                self.room.receive(RoomEvent::Said(number.into(), pulse), self.now);
            }
            if self.now == until {
                return;
            }
            self.now = due.min(until);
        }
    }

    fn latest<T>(&self, number: u32, pick: impl Fn(&ServerMessage) -> Option<T>) -> Option<T> {
        self.lines[&number].1.iter().rev().find_map(pick)
    }

    fn view(&self, number: u32) -> View {
        let pick = |news: &_| match news {
            ServerMessage::Race(News::View(view)) => Some(view.clone()),
            _ => None,
        };
        self.latest(number, pick).unwrap()
    }

    fn closed(&self, number: u32) -> Option<CloseReason> {
        self.latest(
            number,
            |news| if let ServerMessage::Closed(why) = news { Some(*why) } else { None },
        )
    }

    /// A whole race, in which each of the first members plays one of these logs.
    fn race(&mut self, logs: &[&str]) -> Option<Results> {
        self.ask(MAKER, start_in_corridor());
        self.wait(10_000);
        (0..).zip(logs).for_each(|(number, log)| self.play(number, log));
        self.wait(57_000);
        self.view(MAKER).results
    }
}

/// Each row's name, score and points.
fn rows(results: &Results) -> Vec<(&str, Option<u32>, u32)> {
    results
        .rows
        .iter()
        .map(|row| (&*row.name, row.best.map(|best| best.score), row.points))
        .collect()
}

#[test]
fn races_add_up_over_a_lesson_and_the_next_lesson_begins_anew() {
    let mut class = Class::of(3);
    assert_eq!((class.view(MAKER).ready, class.race(&[])), (3, None));
    let first = class.race(&["RU/RRR", "R"]).unwrap();
    assert_eq!(rows(&first), [("Pupil 0", Some(3), 100), ("Pupil 1", Some(1), 33)]);
    let winning = gamebox::engine::Replay::<GameBox>::from_code(&first.replay.unwrap()).unwrap();
    assert_eq!(winning.ticks(), 3);

    class.world.set_time(&format!("{DAY}T14:59:00Z"));
    let second = class.race(&["", "RR", "R"]).unwrap();
    let expected = [("Pupil 1", Some(2), 133), ("Pupil 2", Some(1), 50), ("Pupil 0", None, 100)];
    assert_eq!((second.races, rows(&second)), (2, expected.into()));
    assert_eq!(class.view(0).results, Some(second));

    class.world.set_time(&format!("{DAY}T18:00:00Z"));
    let third = class.race(&["U"]).unwrap();
    assert_eq!(
        (third.races, rows(&third), &third.replay),
        (1, vec![("Pupil 0", Some(0), 0)], &None)
    );
    let line = format!("DELETE /api/groups/{}", class.group);
    class.world.send(&line, json!({ "secret": class.owner }));
    assert_eq!(
        ["races", "race_results"].map(|table| count(&class.world.scratch.url, table)),
        [0, 0]
    );
}

#[test]
fn a_latecomer_enters_and_whoever_comes_back_has_their_log_with_the_maker_gone() {
    let mut class = Class::of(2);
    class.leave(1);
    class.ask(MAKER, start_in_corridor());
    class.leave(MAKER);
    class.wait(6000);
    class.play(0, "RR");
    class.leave(0);
    class.wait(30_000);
    [1, 0, MAKER].into_iter().for_each(|number| class.connect(number));
    class.wait(0);
    let logs =
        |view: View| view.race.unwrap().runners.into_iter().map(|one| one.log).collect::<Vec<_>>();
    assert_eq!(logs(class.view(MAKER)), ["RR", ""]);
    // Nobody is sent another's moves to copy.
    assert_eq!([logs(class.view(0)), logs(class.view(1))], [["RR"], [""]]);
    class.play(1, "RRR");
    let last = |class: &Class, number| {
        class.latest(number, |news| match news {
            ServerMessage::Race(news) => Some(news.clone()),
            _ => None,
        })
    };
    assert_eq!(last(&class, MAKER), Some(News::Moves(vec![(1, "RRR".into())])));
    class.wait(500);
    assert_eq!(last(&class, 0), Some(News::Place(Place { rank: 2, runners: 2 })));
}

#[test]
fn a_race_takes_sixty_and_a_removed_member_makes_way() {
    let mut class = Class::of(61);
    class.ask(MAKER, start_in_corridor());
    let runners = |class: &Class, number| class.view(number).race.unwrap().runners;
    assert_eq!([MAKER, 59, 60].map(|number| runners(&class, number).len()), [60, 1, 0]);
    let line =
        format!("DELETE /api/groups/{}/members/{}", class.group, runners(&class, 0)[0].member);
    class.world.send(&line, json!({ "secret": class.owner }));
    class.read_roster();
    class.wait(500);
    assert!(class.lines[&0].0.is_closed() && runners(&class, 60).len() == 1);
    assert!(runners(&class, MAKER).iter().all(|runner| runner.name != "Pupil 0"));
}

#[test]
fn what_no_honest_page_sends_closes_that_connection_alone() {
    let mut class = Class::of(4);
    let large = Level::open(Size::new(31, 30).unwrap());
    let damaged = Request::Start { board: "AAAA".into(), minutes: 1 };
    let classic = || Level::open(Size::CLASSIC);
    for request in [start(large, 1), start(classic(), 0), start(classic(), 6), damaged] {
        class.ask(MAKER, request);
        assert_eq!(class.closed(MAKER), Some(CloseReason::Refused));
        class.connect(MAKER);
    }
    class.ask(0, start_in_corridor());
    assert!(!class.room.has_race());
    class.ask(MAKER, start_in_corridor());
    class.play(1, "RRR");
    class.wait(6000);
    class.ask(2, Request::End);
    class.play(3, "R");
    let closed = [0, 1, 2, 3, MAKER].map(|number| class.closed(number).is_some());
    assert_eq!(closed, [true, true, true, false, false]);
    class.wait(61_000);
    assert_eq!(rows(&class.view(MAKER).results.unwrap()), [("Pupil 3", Some(1), 100)]);
}

#[test]
fn moves_on_their_way_at_the_end_count_and_those_of_another_race_do_not() {
    let mut class = Class::of(2);
    class.ask(MAKER, start_in_corridor());
    class.wait(6000);
    class.ask(MAKER, Request::End);
    class.wait(1900);
    class.play(0, "RR");
    class.ask(0, Request::Done);
    class.ask(1, Request::Moves { race: "earlier".into(), from: 0, letters: "RRR".into() });
    class.wait(200);
    assert_eq!(rows(&class.view(1).results.unwrap()), [("Pupil 0", Some(2), 100)]);
}

#[test]
fn the_results_wait_ten_seconds_at_most_for_a_player_who_was_cut_off_near_the_end() {
    for (comes_back, score) in [(true, 3), (false, 1)] {
        let mut class = Class::of(1);
        class.ask(MAKER, start_in_corridor());
        class.wait(60_000);
        class.play(0, "R");
        class.leave(0);
        class.wait(14_900);
        if comes_back {
            class.connect(0);
            class.wait(0);
            class.play(0, "RRR");
        }
        class.wait(200);
        assert_eq!(rows(&class.view(MAKER).results.unwrap()), [("Pupil 0", Some(score), 100)]);
    }
}
