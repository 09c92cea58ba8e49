//! What a level decides about food and winning.

use gamebox::engine::Game;
use gamebox::snake::{Ending, GameBox, Setup};

use crate::drawing::{game, level, picture, played};

#[test]
fn listed_foods_come_in_order_and_the_last_one_wins() {
    let after = |moves| played("food: 3,1 3,0", ".... ssc. ....", moves);
    assert_eq!(picture(&after("")), ".... sscf ....");
    assert_eq!(picture(&after("R")), "...f sssc ....");
    assert_eq!((after("R").ending(), after("RU").ending()), (None, Some(Ending::AllEaten)));
}

#[test]
fn a_listed_food_on_a_taken_cell_goes_to_the_next_free_one() {
    assert_eq!(picture(&game("food: 0,1", ".... sscx ....")), ".... sscx f...");
    assert_eq!(picture(&game("food: 2,2", "x... .... .css")), "xf.. .... .css");
    assert_eq!(picture(&game("food: 1,0 1,0\nfoods: 3", ".... ssc. ....")), ".ff. ssc. ....");
}

#[test]
fn drawn_food_comes_before_the_list() {
    let after = |moves| picture(&played("food: 0,0", "..... sscff .....", moves));
    assert_eq!(after("R"), "..... ssscf .....");
    assert_eq!(after("RR"), "f.... ssssc .....");
}

#[test]
fn at_max_length_the_snake_scores_without_growing() {
    let game = played("max-length: 3", "f.... scfff .....", "RRR");
    assert_eq!((picture(&game).as_str(), game.score()), ("f.... ..ssc .....", 3));
}

#[test]
fn sealed_off_cells_get_no_food_and_do_not_count_against_a_win() {
    for seed in 0..50 {
        let game = GameBox::new(&Setup::new(level("", "ssc. xxxx ...."), seed));
        assert_eq!(picture(&game), "sscf xxxx ....");
    }
    assert_eq!(played("", "ssc. xxxx ....", "R").ending(), Some(Ending::BoardFull));
}
