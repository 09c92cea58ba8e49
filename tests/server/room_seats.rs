//! Who has a seat in a room, when players leave, lose the line or come back.

use gamebox::duel::room::api::{
    ClientMessage, CloseReason, GRACE_MS, Interruption, RoomState, SILENCE_MS,
};
use gamebox::duel::{Side, Tally};
use gamebox::engine::{Game, Status};

use crate::simulation::{STEP_MS, Simulation};

#[test]
fn a_player_who_comes_back_in_time_has_the_seat_and_the_round() {
    let mut world = Simulation::new(1, (10, 0));
    world.start();
    world.wait(2500);
    world.leave(0);
    let left_at = world.now;
    world.wait(GRACE_MS - 500);
    let (held, stranger) = (world.shown(1), world.join("third"));
    assert_eq!((world.view(1).state, world.view(stranger).you), (RoomState::Held, None));
    assert_eq!(
        world.view(1).seats[0].as_ref().unwrap().kept_until,
        Some(left_at + STEP_MS + GRACE_MS)
    );
    let back = world.join("first");
    assert_eq!((world.view(back).you, world.shown(back)), (Some(Side::One), held.clone()));
    world.wait(2500);
    assert!(held.ticks() > 0 && world.shown(1).ticks() > held.ticks());
}

#[test]
fn silence_holds_the_round_and_staying_away_loses_the_match_and_the_seat() {
    let mut world = Simulation::new(1, (10, 0));
    let watcher = world.join("third");
    world.start();
    world.wait(2200);
    world.pages[1].is_cut = true;
    world.wait(SILENCE_MS + 50);
    assert_eq!((world.view(0).state, world.shown(0).status()), (RoomState::Held, Status::Running));
    world.wait(GRACE_MS + 50);
    let forfeit = Interruption::Forfeit { side: Side::Two, name: "second".into() };
    assert_eq!(
        (&world.view(0).interruption, world.view(watcher).you),
        (&Some(forfeit), Some(Side::Two))
    );
    [0, watcher].into_iter().for_each(|page| world.say(page, ClientMessage::Ready(true)));
    world.wait(100);
    assert_eq!(
        (&world.view(0).interruption, world.view(0).tally.rounds, world.shown(0).ticks()),
        (&None, 0, 0)
    );
}

#[test]
fn the_room_outlives_its_maker_and_a_second_tab_takes_the_seat_over() {
    let mut world = Simulation::new(1, (10, 0));
    let twin = world.join("second");
    assert_eq!(
        (world.pages[1].closed, world.view(twin).you),
        (Some(CloseReason::Replaced), Some(Side::Two))
    );
    world.leave(0);
    world.wait(GRACE_MS + 50);
    let newcomer = world.join("third");
    assert_eq!(
        (world.view(newcomer).you, &world.view(twin).interruption),
        (Some(Side::One), &None)
    );
}

#[test]
fn the_makers_seat_is_kept_while_the_link_is_being_sent() {
    let mut world = Simulation::empty(1, (10, 0));
    world.join("first");
    world.say(0, ClientMessage::Ready(true));
    world.wait(100);
    world.leave(0);
    world.wait(3 * GRACE_MS);
    let (friend, back) = (world.join("second"), world.join("first"));
    assert_eq!([back, friend].map(|page| world.view(page).you), Side::BOTH.map(Some));
    assert!(!world.view(friend).seats[0].as_ref().unwrap().is_ready);
}

#[test]
fn a_forfeit_leaves_no_score_for_the_winner_to_trail_by_or_a_watcher_to_inherit() {
    let mut world = Simulation::new(1, (10, 0));
    let watcher = world.join("third");
    world.lose_round();
    assert_eq!(world.view(0).tally.after(&world.shown(0)).wins, [0, 1]);
    world.leave(1);
    world.wait(GRACE_MS + 50);
    for page in [0, watcher] {
        let view = world.view(page);
        assert!(matches!(view.interruption, Some(Interruption::Forfeit { side: Side::Two, .. })));
        assert_eq!(view.tally.after(&world.shown(page)), Tally::default());
    }
}

#[test]
fn an_older_tab_that_connects_again_does_not_take_the_seat_back() {
    let mut world = Simulation::new(1, (10, 0));
    world.leave(0);
    let newer = world.join("first");
    let older = world.connect("first", 0);
    assert_eq!(
        [older, newer].map(|page| world.pages[page].closed),
        [Some(CloseReason::Replaced), None]
    );
    assert_eq!(world.view(newer).you, Some(Side::One));
}

#[test]
fn two_players_who_both_lose_the_line_come_back_to_their_seats_and_their_match() {
    // How much later the second loses the line, and how long both are then away.
    for (later, away) in [(0, 24_000), (15_000, 24_000), (0, 110_000)] {
        let mut world = Simulation::in_the_second_round();
        world.pages[0].is_cut = true;
        world.wait(later);
        world.pages[1].is_cut = true;
        world.wait(away);
        let (held, second) = (world.shown(2), world.join("second"));
        world.wait(GRACE_MS - 1000);
        let first = world.join("first");
        world.wait(3000);
        assert_eq!(
            [first, second, 2].map(|page| world.view(page).you),
            [Some(Side::One), Some(Side::Two), None]
        );
        let view = world.view(first);
        assert_eq!(
            (&view.interruption, view.tally.wins, &world.shown(first)),
            (&Some(Interruption::Outage), [0, 1], &held)
        );
        [first, second].into_iter().for_each(|page| world.say(page, ClientMessage::Ready(true)));
        world.wait(2600);
        assert_eq!((&world.view(2).interruption, world.view(2).tally.wins), (&None, [0, 1]));
        assert!(held.ticks() > 0 && world.shown(2).ticks() > held.ticks());
    }
}

#[test]
fn after_a_short_outage_the_round_goes_on_by_itself() {
    let mut world = Simulation::in_the_second_round();
    (0..2).for_each(|page| world.leave(page));
    world.wait(10_000);
    let [_, back] = ["first", "second"].map(|player| world.join(player));
    assert!(matches!(world.view(back).state, RoomState::Playing { .. }));
}

#[test]
fn after_an_outage_the_one_who_comes_back_wins_if_the_other_does_not() {
    let mut world = Simulation::in_the_second_round();
    (0..2).for_each(|page| world.leave(page));
    world.wait(24_000);
    let back = world.join("first");
    world.wait(GRACE_MS);
    let forfeit = Interruption::Forfeit { side: Side::Two, name: "second".into() };
    assert_eq!(world.view(back).interruption, Some(forfeit));
}

#[test]
fn a_watcher_gets_a_deserted_seat_only_by_waiting_two_minutes_and_all_are_told() {
    let mut world = Simulation::in_the_second_round();
    (0..3).for_each(|page| world.leave(page));
    world.wait(5 * 60_000);
    let watcher = world.join("third");
    world.wait(119_000);
    assert_eq!(world.view(watcher).you, None);
    world.wait(1000);
    let late = world.join("first");
    for (page, side) in [(watcher, Side::One), (late, Side::Two)] {
        let view = world.view(page);
        assert_eq!((view.you, &view.interruption), (Some(side), &Some(Interruption::CalledOff)));
    }
}
