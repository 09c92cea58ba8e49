//! The computer's three strengths in a duel.

use gamebox::duel::Strength::{Easy, Hard, Normal};
use gamebox::duel::{Duel, Loss, Rival, Setup, Side, Strength};
use gamebox::engine::{Game, Status};
use gamebox::snake::Size;

const ROUNDS: u32 = 200;

fn play(setup: Setup, strengths: [Strength; 2]) -> Duel {
    let mut rivals =
        Side::BOTH.map(|side| Rival::new(strengths[side], side, 2 * setup.seed + side as u32));
    let mut duel = Duel::new(&setup);
    while duel.status() == Status::Running {
        duel.step(Side::BOTH.map(|side| rivals[side].steer(&duel)));
    }
    duel
}

/// The stronger changes sides each round. A draw is no win.
fn assert_beats(stronger: Strength, weaker: Strength, rounds: u32) {
    let wins = (0..rounds).filter(|&seed| {
        let (side, mut strengths) = (Side::BOTH[seed as usize % 2], [weaker; 2]);
        strengths[side] = stronger;
        play(Setup::new(seed), strengths).winner() == Some(side)
    });
    let wins = wins.count() as u32;
    println!("{stronger:?} beats {weaker:?} in {wins} of {rounds} rounds");
    assert!(100 * wins >= 70 * rounds);
}

#[test]
fn normal_beats_easy() {
    assert_beats(Normal, Easy, 10);
}

#[test]
fn hard_beats_normal() {
    assert_beats(Hard, Normal, 4);
}

#[test]
#[ignore = "slow unless optimised"]
fn each_strength_beats_the_one_below_it_over_200_rounds() {
    assert_beats(Normal, Easy, ROUNDS);
    assert_beats(Hard, Normal, ROUNDS);
}

#[test]
fn easy_plays_a_while_and_then_loses_in_every_way_that_a_person_does() {
    let rounds: Vec<_> = (0..ROUNDS).map(|seed| play(Setup::new(seed), [Easy; 2])).collect();
    for loss in [Loss::Wall, Loss::OwnBody, Loss::OtherBody, Loss::HeadOn] {
        assert!(rounds.iter().any(|duel| duel.loss(Side::Two) == Some(loss)), "{loss:?}");
    }
    assert!(rounds.iter().map(Duel::score).sum::<u32>() >= 5 * ROUNDS);
}

#[test]
fn each_strength_finds_food_on_any_board() {
    for (strength, (width, height)) in Strength::ALL
        .into_iter()
        .flat_map(|strength| [(7, 9), (64, 64)].map(|size| (strength, size)))
    {
        let mut setup = Setup::new(3);
        setup.size = Size::new(width, height).unwrap();
        assert!(
            play(setup, [strength, Easy]).snake(Side::One).length() > 3,
            "{strength:?}, {width}×{height}"
        );
    }
}
