//! The autopilots.

use gamebox::engine::{Game, Status};
use gamebox::snake::{
    BuiltIn, Direction, Ending, GameBox, Greedy, Hunger, Level, Pilot, Setup, Size, fly,
};

use crate::drawing::{game, level};

const SURE: [BuiltIn; 2] = [BuiltIn::Safe, BuiltIn::Swift];

pub fn open(width: u8, height: u8, seed: u32) -> Setup {
    Setup::new(Level::open(Size::new(width, height).unwrap()), seed)
}

/// The game at its end, or where the pilot has stopped making progress.
pub fn flown(pilot: BuiltIn, setup: &Setup) -> GameBox {
    let (mut game, mut hunger) = (GameBox::new(setup), Hunger::default());
    let mut pilot = pilot.board(&game);
    while game.status() == Status::Running && !hunger.is_stuck(&game) {
        game.step(pilot.steer(&game));
    }
    game
}

fn assert_fills(pilot: BuiltIn, setup: Setup) {
    let game = flown(pilot, &setup);
    assert_eq!(
        game.ending(),
        Some(Ending::BoardFull),
        "{pilot:?} {:?} {}\n{game}",
        setup.modes,
        setup.seed
    );
}

#[test]
fn safe_fills_the_classic_board() {
    (0..20).for_each(|seed| assert_fills(BuiltIn::Safe, open(10, 10, seed)));
}

#[test]
#[ignore = "slow unless optimised"]
fn safe_fills_the_classic_board_on_a_thousand_seeds() {
    (0..1000).for_each(|seed| assert_fills(BuiltIn::Safe, open(10, 10, seed)));
}

fn sizes_up_to(side: u8) -> impl Iterator<Item = (u8, u8)> {
    (3..=side).flat_map(move |width| (3..=side).map(move |height| (width, height)))
}

#[test]
fn both_fill_every_small_open_board_with_any_edges_and_foods() {
    assert_both_fill(sizes_up_to(6));
}

#[test]
#[ignore = "slow unless optimised"]
fn both_fill_every_open_board_with_any_edges_and_foods() {
    assert_both_fill(sizes_up_to(11).chain([(15, 15), (33, 5), (4, 31)]));
}

fn assert_both_fill(sizes: impl Iterator<Item = (u8, u8)>) {
    for (width, height) in sizes {
        for (pilot, seed) in
            SURE.into_iter().flat_map(|pilot| (0..6).map(move |seed| (pilot, seed)))
        {
            let mut setup = open(width, height, seed);
            setup.modes.set("edges", ["wall", "wrap"][seed as usize % 2]).unwrap();
            setup.modes.set("foods", ["1", "3", "5"][seed as usize % 3]).unwrap();
            assert_fills(pilot, setup);
        }
    }
}

#[test]
fn both_fill_a_walled_room_from_any_short_start() {
    for row in ["xc...x", "xsc..x", "xcs..x", "x.cssx", "x..p.x"] {
        let rows = format!("xxxxxx x....x {row} x....x xxxxxx");
        for pilot in SURE {
            (0..10).for_each(|seed| assert_fills(pilot, Setup::new(level("", &rows), seed)));
        }
    }
}

#[test]
fn safe_fills_an_odd_board_from_the_corner_that_its_cycle_leaves_out() {
    for last_row in ["c....", "sc...", "ssc..", "css.."] {
        let rows = format!("..... ..... {last_row}");
        (0..10).for_each(|seed| assert_fills(BuiltIn::Safe, Setup::new(level("", &rows), seed)));
    }
}

#[test]
fn safe_takes_under_103_000_steps_on_30_by_30() {
    let game = flown(BuiltIn::Safe, &open(30, 30, 0));
    assert!(game.status() == Status::Won && game.ticks() < 103_000);
}

#[test]
fn swift_takes_a_quarter_fewer_steps_than_safe_on_the_classic_board() {
    let [safe, swift] = SURE
        .map(|pilot| (0..20).map(|seed| flown(pilot, &open(10, 10, seed)).ticks()).sum::<u32>());
    assert!(4 * swift < 3 * safe, "{swift} against {safe}");
}

#[test]
fn a_snake_that_has_stopped_growing_goes_on_eating() {
    for rows in ["..... ssc.. .....", "...... ssc... ...... ......"] {
        for (pilot, most) in
            SURE.into_iter().flat_map(|pilot| [3, 13, 14].map(|most| (pilot, most)))
        {
            let game =
                flown(pilot, &Setup::new(level(&format!("max-length: {most}\ngoal: 60"), rows), 1));
            assert_eq!(game.ending(), Some(Ending::Goal), "{pilot:?} {most}\n{game}");
        }
    }
}

#[test]
fn among_walls_safe_nearly_fills_the_board() {
    let rows = "......... .ssc..... ...xx.... ...xx.... ......... .........";
    for seed in 0..3 {
        let game = flown(BuiltIn::Safe, &Setup::new(level("", rows), seed));
        assert!(game.status() != Status::Over && game.snake().length() >= 46, "{game}");
    }
}

#[test]
fn safe_enters_a_dead_end_only_to_win_and_is_then_seen_to_be_stuck() {
    let rows = "..... ssc.. ..... xx.xx xx.xx";
    assert_eq!(
        flown(BuiltIn::Safe, &Setup::new(level("food: 2,4", rows), 0)).status(),
        Status::Won
    );
    let waiting = flown(BuiltIn::Safe, &Setup::new(level("food: 2,4 0,0", rows), 0));
    assert_eq!((waiting.status(), waiting.score(), waiting.ticks()), (Status::Running, 0, 20 * 17));
}

#[test]
fn both_plan_again_after_someone_else_has_steered() {
    for pilot in SURE {
        let mut game = GameBox::new(&open(6, 6, 0));
        let mut pilot = pilot.board(&game);
        let planned = pilot.steer(&game);
        game.step(if planned == Direction::Up { Direction::Down } else { Direction::Up });
        for _ in 0..2000 {
            game.step(pilot.steer(&game));
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn a_plan_leads_to_the_food() {
    for pilot in SURE {
        let mut game = GameBox::new(&open(12, 12, 3));
        let mut pilot = pilot.board(&game);
        for _ in 0..300 {
            let (next, mut ahead) = (pilot.steer(&game), game.clone());
            [next].into_iter().chain(pilot.plan()).for_each(|way| _ = ahead.step(way));
            assert_eq!((ahead.status(), ahead.score()), (Status::Running, game.score() + 1));
            game.step(next);
        }
    }
}

#[test]
fn greedy_heads_for_the_food_and_traps_itself() {
    assert_eq!(Greedy.steer(&game("", "..f.. ssc.. .....")), Direction::Up);
    let flight = fly(open(10, 10, 0), &mut Greedy, 10_000);
    assert_eq!(flight.game().status(), Status::Over);
    assert_eq!(flight.game().safe_moves().count(), 0);
}
