//! The journey's stages, as they ship.

use std::fs;
use std::path::PathBuf;

use gamebox::engine::{Game, Status};
use gamebox::rules::journey::{REWARDS, STAGES_A_WORLD, WORLDS};
use gamebox::rules::stars;
use gamebox::snake::{Direction, Edges, GameBox, Level, OnBlock, Setup, read_moves};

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
        setup.speed = WORLDS[place / STAGES_A_WORLD].1.to_string().parse().unwrap();
        (file, setup)
    };
    files.into_iter().enumerate().map(stage).collect()
}

#[test]
fn each_hint_earns_three_stars_with_room_to_spare_and_each_stage_takes_30_to_90_seconds() {
    for (file, setup) in stages() {
        let (mut game, mut millis) = (GameBox::new(&setup), 0);
        for chosen in
            read_moves(&fs::read_to_string(file.with_extension("moves")).unwrap()).unwrap()
        {
            assert_eq!(game.status(), Status::Running, "{file:?}");
            millis += game.tick_ms().unwrap();
            game.step(chosen);
        }
        assert_eq!(
            (game.status(), Some(game.score())),
            (Status::Won, setup.level.goal()),
            "{file:?}"
        );
        let [fast, fair] = setup.level.par().expect("a par");
        assert_eq!(stars::earned(&game, [fast, fair]), 3, "{file:?}");
        assert!(fast >= game.ticks() * 5 / 4, "{file:?} leaves a person no room");
        let at_two_stars = millis * fair / game.ticks();
        assert!(
            millis >= 30_000 && at_two_stars <= 90_000,
            "{file:?}: {millis} to {at_two_stars} ms"
        );
    }
}

#[test]
fn no_stage_has_a_dead_end_or_starts_near_an_obstacle() {
    for (file, setup) in stages() {
        let game = GameBox::new(&setup);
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
