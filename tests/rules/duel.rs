//! A duel's rules. Who loses which clash is a table in `src/rules/duel/clash.rs`.

use gamebox::duel::{Duel, Loss, Setup, Side, Tally, Warning};
use gamebox::engine::{Game, Recording, Replay, Status};
use gamebox::snake::{Cell, Direction, Size, Speed, read_moves};
use proptest::prelude::*;

use crate::drawing::seeded_cases;

fn setup(width: u8, height: u8, seed: u32) -> Setup {
    let mut setup = Setup::new(seed);
    setup.size = Size::new(width, height).unwrap();
    setup
}

fn played(setup: Setup, logs: [&str; 2]) -> Duel {
    let ([one, two], mut duel) = (logs.map(|log| read_moves(log).unwrap()), Duel::new(&setup));
    for moves in one.into_iter().zip(two) {
        duel.step(moves.into());
    }
    duel
}

fn drawn(duel: &Duel) -> String {
    duel.to_string().trim_end().replace('\n', " ")
}

#[test]
fn the_snakes_begin_half_a_circle_apart() {
    let without_food = |duel: &Duel| drawn(duel).replace('f', ".");
    assert_eq!(without_food(&Duel::new(&setup(7, 4, 0))), "....... aa1.... ....2bb .......");
    assert_eq!(without_food(&Duel::new(&setup(4, 5, 0))), ".... aa1. .... .2bb ....");
    let duel = Duel::new(&Setup::new(0));
    assert_eq!(
        Side::BOTH.map(|side| duel.snake(side).head().cell),
        [Cell::new(2, 7), Cell::new(13, 8)]
    );
}

#[test]
fn a_move_into_the_neck_is_straight_on() {
    assert_eq!(played(Setup::new(7), ["LL", "RR"]), played(Setup::new(7), ["RR", "LL"]));
}

#[test]
fn a_crash_ends_the_round_as_it_stood_and_later_moves_change_nothing() {
    let before = played(Setup::new(7), ["UUUUUUU", "LLLLLLL"]);
    let after = played(Setup::new(7), ["UUUUUUUU RRR", "LLLLLLLL UUU"]);
    assert_eq!(
        (before.status(), after.status(), after.ticks()),
        (Status::Running, Status::Over, 8)
    );
    assert_eq!((after.loss(Side::One), after.winner()), (Some(Loss::Wall), Some(Side::Two)));
    assert_eq!(drawn(&after), drawn(&before));
}

/// Both go round a loop that takes in the outer ring, or that keeps one cell in from it.
fn circling(ticks: usize, start: [&str; 2]) -> Duel {
    let log = |start: &str, lap: &str| {
        start.chars().chain(lap.chars().cycle()).take(ticks).collect::<String>()
    };
    played(Setup::new(7), [&log(start[0], "ULDR"), &log(start[1], "DRUL")])
}

#[test]
fn a_ring_is_marked_for_twenty_moves_and_then_closes() {
    let at = |ticks| circling(ticks, ["", ""]);
    let warning = |ring, moves_left| Some(Warning { ring, moves_left });
    let seen = [139, 140, 159, 160, 169, 170]
        .map(|ticks| (at(ticks).warning(), at(ticks).board().walls().len()));
    assert_eq!(
        seen,
        [
            (None, 0),
            (warning(0, 20), 0),
            (warning(0, 1), 0),
            (None, 60),
            (None, 60),
            (warning(1, 20), 60)
        ]
    );
    // Each loop lies on the second and third rings. Snake two moves its own a ring further in.
    let duel = circling(999, ["", "LLLL"]);
    assert_eq!(
        (duel.ticks(), duel.loss(Side::One), duel.winner()),
        (191, Some(Loss::Wall), Some(Side::Two))
    );
}

#[test]
fn the_first_to_three_rounds_wins_and_a_draw_counts_for_nobody() {
    let [first, second, tie] = [["R", "D"], ["U", "L"], ["R", "L"]]
        .map(|ways| played(Setup::new(7), [&ways[0].repeat(20), &ways[1].repeat(20)]));
    let unfinished = Duel::new(&Setup::new(7));
    let tally = [&first, &tie, &second, &first, &unfinished]
        .into_iter()
        .fold(Tally::default(), Tally::after);
    assert_eq!(
        (tally, tally.winner(), tally.carried_over()),
        (Tally { wins: [2, 1], rounds: 4 }, None, tally)
    );
    assert_eq!(
        (tally.after(&first).winner(), tally.after(&first).carried_over()),
        (Some(Side::One), Tally::default())
    );
}

fn setups() -> impl Strategy<Value = Setup> {
    (4..14_u8, 4..14_u8, any::<u32>()).prop_map(|(width, height, seed)| setup(width, height, seed))
}

fn whims() -> impl Strategy<Value = Vec<[usize; 2]>> {
    proptest::collection::vec([0..600_usize, 0..600_usize], 400)
}

/// Mostly moves that survive, so that rounds last.
fn choose(duel: &Duel, whims: [usize; 2]) -> [Direction; 2] {
    Side::BOTH.map(|side| {
        let (open, whim) = (duel.open_ways(side).collect::<Vec<_>>(), whims[side]);
        if whim < 4 || open.is_empty() { Direction::ALL[whim % 4] } else { open[whim % open.len()] }
    })
}

/// The drawing turned half a circle, with the two snakes' marks exchanged.
fn turned(duel: &Duel) -> String {
    let exchange = |mark| "1a2b".find(mark).map_or(mark, |place| char::from(b"2b1a"[place]));
    drawn(duel).chars().rev().map(exchange).collect()
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn swapping_the_players_swaps_the_whole_round(setup in setups(), whims in whims()) {
        let (mut duel, mut swapped) = (Duel::new(&setup), Duel::new(&setup));
        for whims in whims {
            let [one, two] = choose(&duel, whims);
            duel.step([one, two]);
            swapped.step([two.opposite(), one.opposite()]);
            prop_assert_eq!(drawn(&swapped), turned(&duel));
            prop_assert_eq!(Side::BOTH.map(|side| swapped.loss(side.other())), Side::BOTH.map(|side| duel.loss(side)));
            if duel.status() != Status::Running {
                break;
            }
        }
    }

    #[test]
    fn nothing_overlaps_each_food_is_a_cell_and_every_round_ends(setup in setups(), whims in whims()) {
        let mut duel = Duel::new(&setup);
        for whims in whims {
            let before = duel.clone();
            duel.step(choose(&duel, whims));
            if duel.status() != Status::Running {
                break;
            }
            let [one, two] = Side::BOTH.map(|side| duel.snake(side));
            prop_assert!(one.cells().iter().all(|cell| !two.cells().contains(cell)));
            prop_assert!(duel.food().len() <= 3);
            for cell in duel.food().iter() {
                prop_assert!(![one.cells(), two.cells(), duel.board().walls()].iter().any(|taken| taken.contains(cell)));
            }
            for side in Side::BOTH {
                let ate = before.food().contains(duel.snake(side).head().cell);
                prop_assert_eq!(duel.snake(side).length(), before.snake(side).length() + usize::from(ate));
            }
        }
        prop_assert_eq!(duel.status(), Status::Over);
    }

    #[test]
    fn a_round_comes_back_from_its_code(mut setup in setups(), whims in whims(), is_timed: bool) {
        setup.speed = if is_timed { Speed::default() } else { Speed::TURN };
        let mut recording = Recording::<Duel>::new(setup);
        for whims in whims {
            recording.step(choose(recording.game(), whims));
        }
        let again = Replay::<Duel>::from_code(&recording.replay().to_code()).unwrap().play().unwrap();
        prop_assert_eq!(again, recording);
    }
}
