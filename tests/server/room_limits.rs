//! A room's limits: how many watch, and how long an idle watcher or room is kept.

use gamebox::duel::Side;
use gamebox::duel::room::api::{ClientMessage, CloseReason};
use gamebox::engine::Game;
use gamebox::server::rooms::OUTBOX;

use crate::simulation::Simulation;

#[test]
fn a_watcher_who_does_not_read_is_dropped_and_delays_nothing() {
    let mut world = Simulation::new(1, (10, 0));
    let watcher = world.join("third");
    world.pages[watcher].is_deaf = true;
    for round in 0..8 {
        assert!(round > 0 || world.view(0).watchers == 1);
        world.say(watcher, ClientMessage::Name(String::new()));
        world.lose_round();
        assert_eq!((world.shown(0).ticks(), world.shown(1).winner()), (8, Some(Side::Two)));
    }
    assert_eq!((world.view(0).watchers, world.pages[watcher].inbox.len()), (0, OUTBOX));
}

#[test]
fn the_thirty_third_watcher_is_turned_away_and_a_player_never() {
    let mut world = Simulation::new(1, (10, 0));
    world.leave(0);
    let watchers: Vec<_> = (0..33).map(|number| world.join(&number.to_string())).collect();
    assert_eq!(
        [31, 32].map(|place| world.pages[watchers[place]].closed),
        [None, Some(CloseReason::Full)]
    );
    let back = world.join("first");
    assert_eq!((world.view(back).you, world.view(back).watchers), (Some(Side::One), 32));
}

#[test]
fn a_room_closes_a_quarter_of_an_hour_after_the_last_start() {
    let mut world = Simulation::new(1, (10, 0));
    world.wait(60_000);
    world.lose_round();
    world.wait(15 * 60_000 - 5000);
    assert_eq!(world.pages[0].closed, None);
    world.wait(1000);
    assert_eq!((world.pages[0].closed, world.room.run(world.now)), (Some(CloseReason::Idle), None));
}

#[test]
fn a_silent_watcher_is_dropped_after_five_seconds() {
    let mut world = Simulation::new(1, (10, 0));
    let watcher = world.join("third");
    world.pages[watcher].is_cut = true;
    world.wait(4000);
    assert_eq!(world.view(0).watchers, 1);
    world.wait(1100);
    assert!(world.view(0).watchers == 0 && world.pages[watcher].inbox.is_closed());
}

#[test]
fn an_empty_room_is_spare_after_five_seconds_or_two_minutes_in_a_match() {
    let is_spare = |world: &Simulation| world.room.spare_for(world.now).is_some();
    for (mut world, kept) in [
        (Simulation::empty(1, (10, 0)), 5000),
        (Simulation::new(1, (10, 0)), 5000),
        (Simulation::in_the_second_round(), 120_000),
    ] {
        (0..world.pages.len()).for_each(|page| world.leave(page));
        world.wait(kept - 100);
        assert!(!is_spare(&world));
        world.wait(100);
        assert!(is_spare(&world));
        world.join("first");
        world.wait(kept);
        assert!(!is_spare(&world));
    }
}
