//! Rounds in a room: the count, and turns that come in time or late.

use gamebox::duel::room::api::{ClientMessage, RoomState, Turn};
use gamebox::duel::{Duel, Rival, Side, Strength};
use gamebox::engine::{Game, Replay, Status};
use gamebox::snake::{Cell, Direction};

use crate::simulation::Simulation;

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
