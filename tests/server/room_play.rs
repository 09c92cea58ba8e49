//! What happens in a room: rounds, late turns, lost lines and its limits.

use gamebox::duel::room::api::{
    ClientMessage, CloseReason, GRACE_MS, Interruption, RoomState, SILENCE_MS, Turn,
};
use gamebox::duel::{Duel, Rival, Side, Strength, Tally};
use gamebox::engine::{Game, Replay, Status};
use gamebox::server::rooms::OUTBOX;
use gamebox::snake::{Cell, Direction};

use crate::simulation::{STEP_MS, Simulation};

#[test]
fn on_a_slow_and_shaky_line_turns_land_where_they_were_made_and_both_see_one_end() {
    let (mut made, mut landed) = (0, 0);
    for seed in 0..8 {
        let mut world = Simulation::new(seed, (75, 30));
        let mut players =
            Side::BOTH.map(|side| Rival::new(Strength::Normal, side, seed + 100 * side as u32));
        let (mut turns, mut seen, mut ends) = (Vec::new(), [0; 2], [None, None]);
        world.start();
        while ends.contains(&None) {
            // Each decides once a tick, at any moment of it.
            let pause = 5 * (1 + world.random.below(30));
            world.wait(pause.into());
            for side in Side::BOTH {
                let shown = world.shown(side as usize);
                if shown.status() != Status::Running {
                    ends[side].get_or_insert(shown);
                } else if std::mem::replace(&mut seen[side], shown.ticks()) != shown.ticks() {
                    let turn = world.steer(side as usize, players[side].steer(&shown));
                    turns.extend(turn.map(|turn| (side, turn)));
                }
            }
        }
        world.wait(300);
        let played = Replay::<Duel>::from_code(&world.view(0).replay).unwrap();
        let moves: Vec<_> = played.moves().collect();
        let end = Some(played.play().unwrap().game().clone());
        assert_eq!(ends, [end.clone(), end]);
        for (side, Turn { tick, way }) in
            turns.into_iter().filter(|(_, turn)| turn.tick as usize <= moves.len())
        {
            made += 1;
            landed += u32::from(moves[tick as usize - 1][side] == way);
        }
    }
    println!("{landed} of {made} turns landed in their own tick");
    assert!(made > 300 && 100 * landed >= 95 * made);
}

#[test]
fn a_round_begins_when_both_are_ready_and_three_wins_end_the_match() {
    let mut world = Simulation::new(1, (10, 0));
    let watcher = world.join("third");
    assert_eq!(
        [0, 1, watcher].map(|page| world.view(page).you),
        [Some(Side::One), Some(Side::Two), None]
    );
    [0, watcher].into_iter().for_each(|page| world.say(page, ClientMessage::Ready(true)));
    world.wait(3000);
    assert_eq!(world.view(1).state, RoomState::Waiting);
    for wins in [1, 2, 3, 1] {
        world.start();
        world.say(
            watcher,
            ClientMessage::Turn(world.view(0).state, Turn { tick: 1, way: Direction::Down }),
        );
        world.steer(0, Direction::Up);
        world.wait(4500);
        for page in [0, 1, watcher] {
            assert_eq!(world.view(page).tally.after(&world.shown(page)).wins, [0, wins]);
        }
    }
}

#[test]
fn a_turn_that_comes_too_late_is_made_in_the_next_tick() {
    let mut world = Simulation::new(1, (10, 0));
    world.start();
    world.wait(2400);
    world.say(0, ClientMessage::Turn(world.view(0).state, Turn { tick: 1, way: Direction::Up }));
    world.wait(3000);
    assert_eq!(
        (world.shown(1).winner(), world.shown(0).snake(Side::One).head().cell.column),
        (Some(Side::Two), 5)
    );
}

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
fn during_the_count_only_the_last_key_counts() {
    let mut world = Simulation::new(1, (10, 0));
    world.start();
    for way in [Direction::Down, Direction::Up, Direction::Left] {
        world.steer(0, way);
    }
    world.wait(4500);
    assert_eq!(world.shown(1).snake(Side::One).head().cell, Cell::new(2, 0));
}

#[test]
fn turns_that_a_stalled_line_held_up_do_not_steer_after_the_next_count() {
    let mut world = Simulation::new(1, (10, 0));
    world.start();
    world.wait(2200);
    world.pages[0].is_cut = true;
    world.say(0, ClientMessage::Pulse { at: 0 });
    let (state, tick) = (world.view(0).state, world.shown(0).ticks() + 1);
    world.wait(2000);
    world.pages[0].is_cut = false;
    world.wait(20);
    world.say(0, ClientMessage::Turn(state, Turn { tick, way: Direction::Up }));
    world.wait(6000);
    assert_eq!(
        (world.shown(1).status(), world.shown(1).way(Side::One)),
        (Status::Over, Direction::Right)
    );
}

#[test]
fn a_new_line_for_a_player_whose_old_one_seemed_sound_brings_a_new_count() {
    let mut world = Simulation::new(1, (10, 0));
    world.start();
    world.wait(2500);
    let before = world.view(1).state;
    world.join("first");
    assert!(matches!(world.view(1).state, after @ RoomState::Playing { .. } if after != before));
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

/// The second player leads by a round, the next is being played, and page 2 watches.
fn in_the_second_round() -> Simulation {
    let mut world = Simulation::new(1, (10, 0));
    world.join("third");
    world.lose_round();
    world.start();
    world.wait(2200);
    world
}

#[test]
fn two_players_who_both_lose_the_line_come_back_to_their_seats_and_their_match() {
    // How much later the second loses the line, and how long both are then away.
    for (later, away) in [(0, 24_000), (15_000, 24_000), (0, 110_000)] {
        let mut world = in_the_second_round();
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
    let mut world = in_the_second_round();
    (0..2).for_each(|page| world.leave(page));
    world.wait(10_000);
    let [_, back] = ["first", "second"].map(|player| world.join(player));
    assert!(matches!(world.view(back).state, RoomState::Playing { .. }));
}

#[test]
fn after_an_outage_the_one_who_comes_back_wins_if_the_other_does_not() {
    let mut world = in_the_second_round();
    (0..2).for_each(|page| world.leave(page));
    world.wait(24_000);
    let back = world.join("first");
    world.wait(GRACE_MS);
    let forfeit = Interruption::Forfeit { side: Side::Two, name: "second".into() };
    assert_eq!(world.view(back).interruption, Some(forfeit));
}

#[test]
fn a_watcher_gets_a_deserted_seat_only_by_waiting_two_minutes_and_all_are_told() {
    let mut world = in_the_second_round();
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
        (in_the_second_round(), 120_000),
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
