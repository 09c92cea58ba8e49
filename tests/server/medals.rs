//! The scores for a day's medals.

use gamebox::rules::daily::api::Challenge;
use gamebox::rules::daily::{Kind, Medal, Targets, generate_level, modes_on};

fn board(day: u32, game: Kind) -> Challenge {
    let level = generate_level(day, modes_on(day, game)).to_string();
    Challenge {
        day: String::new(),
        rules: game.rules(),
        level,
        seed: day,
        tick_ms: game.tick_ms(),
        game,
    }
}

#[test]
fn the_three_targets_rise_and_gold_is_at_least_twice_bronze() {
    for game in [Kind::Snake, Kind::Modes] {
        for day in 0..6 {
            let Targets([bronze, silver, gold]) = Targets::of(&board(day, game));
            let are_apart = bronze < silver && silver < gold && gold >= 2 * bronze;
            assert!(
                (3..=35).contains(&bronze) && are_apart,
                "{game:?} {day}: {bronze} {silver} {gold}"
            );
        }
    }
    let Targets([bronze, silver, gold]) = Targets::of(&board(0, Kind::Tiles));
    assert!(bronze >= 20 && silver > bronze + 10 && gold > silver + 10);
}

#[test]
fn the_targets_follow_the_board_and_not_its_seed() {
    let (one, other) = (board(1, Kind::Snake), board(2, Kind::Snake));
    assert_eq!(Targets::of(&one), Targets::of(&Challenge { seed: 99, ..one.clone() }));
    assert_ne!(Targets::of(&one), Targets::of(&other));
}

#[test]
fn a_score_earns_the_highest_medal_that_it_reaches() {
    let targets = Targets([5, 10, 16]);
    let earned = [4, 5, 15, 16].map(|score| targets.medal(score));
    assert_eq!(earned, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
    assert_eq!([targets.squares(7), targets.squares(99)], ["🟩🟩🟩⬜⬜⬜⬜⬜", "🟩🟩🟩🟩🟩🟩🟩🟩"]);
}
