//! A player's record of one setup.

use gamebox::rules::records::{Best, Record};
use proptest::prelude::*;

use crate::drawing::seeded_cases;

fn best(name: &str, score: u32, steps: u32, code: &str) -> Best {
    Best { name: name.into(), score, steps, code: code.into() }
}

fn played(scores: &[u32]) -> Record {
    let mut record = Record::default();
    for (time, &score) in (1_900_000_000..).zip(scores) {
        let ending = if score % 2 == 0 { "wall" } else { "body" };
        record.add(Record::of_game(time, score, ending, vec![best("score", score, 9, "CODE")]));
    }
    record
}

#[test]
fn ten_thousand_games_take_under_three_kilobytes_and_their_history_stays_even() {
    let record = played(&(0..10_000).map(|game| game / 100).collect::<Vec<_>>());
    assert!(record.to_string().len() < 3000);
    assert_eq!((record.games(), record.recent_mean()), (10_000, Some(990)));
    assert!(record.points.iter().all(|point| point.games <= 400));
    assert!(record.points.iter().rev().take(50).all(|point| point.games == 1));
}

#[test]
fn a_best_is_the_higher_score_and_then_the_fewer_steps() {
    let mut record = Record::default();
    for (score, steps, code, kept) in [
        (5, 50, "a", "a"),
        (4, 10, "b", "a"),
        (5, 50, "c", "a"),
        (5, 49, "d", "d"),
        (6, 99, "e", "e"),
    ] {
        record.add(Record::of_game(1, score, "wall", vec![best("score", score, steps, code)]));
        assert_eq!(record.bests[0].code, kept);
    }
}

#[test]
fn a_very_long_replay_is_left_out_and_its_figure_is_kept() {
    let record = Record::of_game(1, 7, "wall", vec![best("score", 7, 9, &"A".repeat(20_001))]);
    assert_eq!(Record::read(&record.to_string()).unwrap().bests, [best("score", 7, 9, "")]);
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn no_game_is_lost_in_a_sum_or_in_the_text(scores in prop::collection::vec(0..100_u32, 1..300)) {
        let record = played(&scores);
        let total: u64 = record.points.iter().map(|point| point.total).sum();
        prop_assert_eq!(total, u64::from(scores.iter().sum::<u32>()));
        prop_assert_eq!(record.games(), scores.len() as u64);
        prop_assert_eq!(record.endings.iter().map(|ending| ending.1).sum::<u32>(), scores.len() as u32);
        prop_assert_eq!(Some(record.bests[0].score), scores.iter().max().copied());
        prop_assert_eq!(Record::read(&record.to_string()), Some(record));
    }

    #[test]
    fn whatever_is_read_can_be_added_to(text in "((point|ending|best)( (0|1|4294967295|18446744073709551615|x)){2,4}\n){1,4}") {
        if let Some(record) = Record::read(&text) {
            let mut sum = record.clone();
            (0..110).for_each(|_| sum.add(record.clone()));
            prop_assert!(sum.recent_mean().is_some() && Record::read(&sum.to_string()).is_some());
        }
    }
}
