//! What a bot sees, and how it is tried.

use gamebox::bot::{LONGEST_FAST, SEEDS, Trial};
use gamebox::engine::Game;
use gamebox::snake::{Direction, Safe};

#[test]
#[cfg(feature = "cli-lite")]
fn a_bot_sees_the_snake_head_first_and_each_cell_as_a_column_and_a_row() {
    let game = crate::drawing::played("edges: wrap", "x..f sc.. ....", "R");
    assert_eq!(
        gamebox::bot::sight(&game),
        r#"{"tick":1,"score":0,"width":4,"height":3,"edges":"wrap","snake":[[2,1],[1,1]],"foods":[[3,0]],"walls":[[0,0]]}"#
    );
}

#[test]
fn a_bot_that_goes_in_circles_starves() {
    let mut trial = Trial::new(1);
    let mut circle = Direction::ALL.into_iter().cycle();
    while trial.goes_on() {
        trial.step(circle.next().unwrap());
    }
    assert!(trial.has_starved());
    assert_eq!((trial.game().score(), trial.game().ticks()), (0, LONGEST_FAST));
}

#[test]
fn a_bot_that_takes_the_long_way_has_time_to_fill_the_board() {
    for seed in SEEDS {
        assert_eq!(Trial::score_of(seed, Safe::new), 97, "seed {seed}");
    }
}
