//! The autopilots.

use gamebox::engine::{Game, Status};
use gamebox::snake::{Direction, Ending, GameBox, Greedy, Level, Pilot, Safe, Setup, Size, fly};

use crate::drawing::{game, level};

fn open(width: u8, height: u8, seed: u32) -> Setup {
    Setup::new(Level::open(Size::new(width, height).unwrap()), seed)
}

fn safe(setup: Setup, tick_limit: u32) -> GameBox {
    let mut pilot = Safe::new(&GameBox::new(&setup));
    fly(setup, &mut pilot, tick_limit).game().clone()
}

fn assert_fills(setup: Setup) {
    let game = safe(setup.clone(), 200_000);
    assert_eq!(game.ending(), Some(Ending::BoardFull), "{:?} {}\n{game}", setup.modes, setup.seed);
}

#[test]
fn safe_fills_the_classic_board_on_a_thousand_seeds() {
    (0..1000).for_each(|seed| assert_fills(open(10, 10, seed)));
}

#[test]
fn safe_fills_boards_with_an_even_side_in_every_mode() {
    let small = (3..=11).flat_map(|width| (3..=11).map(move |height| (width, height)));
    for (width, height) in small.chain([(64, 5), (4, 63)]) {
        if width % 2 == 1 && height % 2 == 1 {
            continue;
        }
        for seed in 0..6 {
            let mut setup = open(width, height, seed);
            setup.modes.set("edges", ["wall", "wrap"][seed as usize % 2]).unwrap();
            setup.modes.set("foods", ["1", "3", "5"][seed as usize % 3]).unwrap();
            assert_fills(setup);
        }
    }
}

#[test]
fn safe_fills_a_walled_room_from_any_short_start() {
    for row in ["xc...x", "xsc..x", "xcs..x", "x.cssx", "x..p.x"] {
        let rows = format!("xxxxxx x....x {row} x....x xxxxxx");
        (0..10).for_each(|seed| assert_fills(Setup::new(level("", &rows), seed)));
    }
}

#[test]
fn safe_takes_under_103_000_steps_on_30_by_30() {
    let game = safe(open(30, 30, 0), 103_000);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn without_a_cycle_safe_outscores_greedy_and_stops_at_the_limit() {
    let (mut careful, mut greedy) = (0, 0);
    for seed in 0..10 {
        let game = safe(open(9, 9, seed), 3000);
        assert!(game.status() == Status::Won || game.ticks() == 3000, "{game}");
        careful += game.score();
        greedy += fly(open(9, 9, seed), &mut Greedy, 3000).game().score();
    }
    assert!(careful > 2 * greedy, "{careful} against {greedy}");
}

#[test]
fn safe_enters_a_dead_end_only_to_win() {
    let rows = "..... ssc.. ..... xx.xx xx.xx";
    assert_eq!(safe(Setup::new(level("food: 2,4", rows), 0), 100).status(), Status::Won);
    let waiting = safe(Setup::new(level("food: 2,4 0,0", rows), 0), 100);
    assert_eq!((waiting.status(), waiting.score()), (Status::Running, 0));
}

#[test]
fn safe_plans_again_after_someone_else_has_steered() {
    let mut game = GameBox::new(&open(6, 6, 0));
    let mut pilot = Safe::new(&game);
    let planned = pilot.steer(&game);
    game.step(if planned == Direction::Up { Direction::Down } else { Direction::Up });
    for _ in 0..2000 {
        game.step(pilot.steer(&game));
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn greedy_heads_for_the_food_and_traps_itself() {
    assert_eq!(Greedy.steer(&game("", "..f.. ssc.. .....")), Direction::Up);
    let flight = fly(open(10, 10, 0), &mut Greedy, 10_000);
    assert_eq!(flight.game().status(), Status::Over);
    assert_eq!(flight.game().safe_moves().count(), 0);
}
