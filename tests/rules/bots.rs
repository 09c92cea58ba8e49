//! What a bot sees, and how it is tried.

use gamebox::engine::Game;
use gamebox::rules::bot::{LONGEST_FAST, SEEDS, Trial};
use gamebox::snake::{Direction, Safe};

#[test]
#[cfg(feature = "cli-lite")]
fn a_bot_sees_the_snake_head_first_and_each_cell_as_a_column_and_a_row() {
    let game = crate::drawing::played("edges: wrap", "x..f sc.. ....", "R");
    assert_eq!(
        gamebox::rules::bot::sight(&game),
        r#"{"tick":1,"score":0,"width":4,"height":3,"edges":"wrap","snake":[[2,1],[1,1]],"foods":[[3,0]],"walls":[[0,0]]}"#
    );
}

#[test]
#[cfg(feature = "cli-lite")]
fn a_bot_sees_what_the_modes_and_a_duel_add() {
    use gamebox::duel::{Duel, Setup, Side};
    use serde_json::{Value, json};

    let rows = "......... ssc...... ......... ......... .........";
    let game = crate::drawing::game("portals: on\npoison: on\nfoods: 3", rows);
    let seen: Value = serde_json::from_str(&gamebox::rules::bot::sight(&game)).unwrap();
    let poison = game.board().poison().unwrap();
    assert_eq!(seen["modes"], json!(["portals", "poison"]));
    assert_eq!(seen["poison"], json!([poison.column, poison.row]));
    assert_eq!(seen["portals"].as_array().unwrap().len(), 3);

    let duel = Duel::new(&Setup::new(0));
    let seen: Value =
        serde_json::from_str(&gamebox::rules::bot::duel_sight(&duel, Side::Two)).unwrap();
    assert_eq!(seen["snake"], json!([[13, 8], [14, 8], [15, 8]]));
    assert_eq!(seen["rival"], json!([[2, 7], [1, 7], [0, 7]]));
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
