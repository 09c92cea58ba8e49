//! The journey's stages, as they ship.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use gamebox::engine::{Game, Status};
use gamebox::rules::journey::{REWARDS, STAGES_A_WORLD, WORLDS};
use gamebox::rules::stars;
use gamebox::snake::{Direction, Edges, GameBox, Greedy, Level, Modes, OnBlock, Setup};
use gamebox::snake::{fly, read_moves};

use crate::solver::solve;

/// The places of the three kinds of stage, counted from 0.
const CAPPED: Range<usize> = 0..30;
const LONG: Range<usize> = 30..36;
const PUZZLES: Range<usize> = 36..48;

/// Each stage's file, and its setup at its world's speed.
fn stages() -> Vec<(PathBuf, Setup)> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/public/journey")).unwrap();
    let mut files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|kind| kind == "txt"));
    files.sort();
    assert_eq!(files.len(), WORLDS.len() * STAGES_A_WORLD);
    let stage = |(place, file): (usize, PathBuf)| {
        let level = Level::from_bytes(&fs::read(&file).unwrap())
            .unwrap_or_else(|error| panic!("{file:?}: {error}"));
        assert!(
            !level.name().is_empty() && level.goal().is_some(),
            "{file:?} lacks a name or a goal"
        );
        let mut setup = Setup::new(level.clone(), level.seed().expect("a seed"));
        setup.speed = WORLDS[place / STAGES_A_WORLD].1.parse().unwrap();
        (file, setup)
    };
    files.into_iter().enumerate().map(stage).collect()
}

fn hint(file: &Path) -> Vec<Direction> {
    read_moves(&fs::read_to_string(file.with_extension("moves")).unwrap()).unwrap()
}

/// Plays a stage's hint, which must reach the goal on its last move and earn three stars.
/// Returns the game, and the milliseconds that it took.
fn win_by_hint(file: &Path, setup: &Setup) -> (GameBox, u32) {
    let (mut game, mut millis) = (GameBox::new(setup), 0);
    for chosen in hint(file) {
        assert_eq!(game.status(), Status::Running, "{file:?}");
        millis += game.tick_ms().unwrap_or(0);
        game.step(chosen);
    }
    assert_eq!((game.status(), Some(game.score())), (Status::Won, setup.level.goal()), "{file:?}");
    assert_eq!(stars::earned(&game, setup.level.par().expect("a par")), 3, "{file:?}");
    (game, millis)
}

#[test]
fn each_capped_stage_has_a_hint_with_room_to_spare_and_takes_30_to_90_seconds() {
    for (file, setup) in &stages()[CAPPED] {
        let (game, millis) = win_by_hint(file, setup);
        let [fast, fair] = setup.level.par().unwrap();
        assert!(fast >= game.ticks() * 5 / 4, "{file:?} leaves a person no room");
        let at_two_stars = millis * fair / game.ticks();
        assert!(
            millis >= 30_000 && at_two_stars <= 90_000,
            "{file:?}: {millis} to {at_two_stars} ms"
        );
    }
}

#[test]
fn each_long_stage_has_no_cap_and_a_hint_that_a_person_could_play() {
    for (file, setup) in &stages()[LONG] {
        let (game, _) = win_by_hint(file, setup);
        let (snake, cells) = (game.snake(), game.board().size().area());
        assert!(snake.max_length() >= cells && snake.length() >= 25, "{file:?} is not long");
        let [fast, _] = setup.level.par().unwrap();
        assert!(fast >= game.ticks() * 5 / 4, "{file:?} leaves a person no room");

        let (moves, heading) = (hint(file), GameBox::new(setup).snake().head().entered);
        assert_eq!(moves[..3], [heading; 3], "{file:?} has no run-up");
        let zigzags = |four: &[Direction]| four.windows(2).all(|two| two[0] != two[1]);
        assert!(!moves.windows(4).any(zigzags), "{file:?} turns in three ticks running");
    }
}

#[test]
fn each_puzzle_has_its_shortest_solution_as_par_and_hint() {
    for (file, setup) in &stages()[PUZZLES] {
        assert_eq!(setup.speed.millis(), None, "{file:?}");
        assert_eq!(solve(setup), Ok(hint(file)), "{file:?}");
        let (game, _) = win_by_hint(file, setup);
        assert_eq!(setup.level.par().unwrap()[0], game.ticks(), "{file:?}");
    }
}

#[test]
fn each_puzzle_of_the_last_world_turns_on_its_mode() {
    for (file, setup) in &stages()[PUZZLES][STAGES_A_WORLD..] {
        let mut classic = setup.clone();
        classic.modes = Modes::default();
        let Ok(moves) = solve(&classic) else { continue };
        let mut game = GameBox::new(setup);
        for chosen in moves {
            game.step(chosen);
        }
        assert_ne!(game.status(), Status::Won, "{file:?} plays the same without its mode");
    }
}

#[test]
fn greedy_wins_no_long_stage_and_no_puzzle() {
    for (file, setup) in &stages()[LONG.start..] {
        let played = fly(setup.clone(), &mut Greedy, 2000);
        assert_ne!(played.game().status(), Status::Won, "{file:?}");
    }
}

#[test]
fn no_stage_in_real_time_has_a_dead_end_or_starts_near_an_obstacle() {
    for (file, setup) in &stages()[..PUZZLES.start] {
        let game = GameBox::new(setup);
        for cell in game.board().reachable().iter() {
            let exits = Direction::ALL.iter().filter_map(|&way| game.board().next(cell, way));
            assert!(exits.count() >= 2, "{file:?} has a dead end at {cell}");
        }
        let head = game.snake().head();
        let ahead = (0..5).try_fold(head.cell, |cell, _| game.board().next(cell, head.entered));
        assert!(ahead.is_some(), "{file:?} starts too near an obstacle");
    }
}

#[test]
fn no_wall_kills_in_the_first_world() {
    for (file, setup) in &stages()[..STAGES_A_WORLD] {
        let is_open =
            setup.modes.edges == Edges::Wrap && GameBox::new(setup).board().walls().is_empty();
        assert!(is_open || setup.modes.on_block == OnBlock::Wait, "{file:?}");
    }
}

#[test]
fn every_reward_can_be_earned() {
    assert!(
        REWARDS
            .iter()
            .all(|&(price, ..)| price as usize <= stages().len() * usize::from(stars::MOST))
    );
}
