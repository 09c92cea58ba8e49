//! The turn queue.

use gamebox::engine::Game;
use gamebox::snake::Turns;

use crate::drawing::{direction, game};

/// The four moves that follow a burst of keys.
fn moves_after(rows: &str, keys: &str) -> String {
    let mut game = game("edges: wrap", rows);
    let mut turns = Turns::default();
    keys.chars().for_each(|key| turns.push(direction(key), game.snake()));
    let next = |_| {
        let chosen = turns.pop(game.snake())?;
        game.step(chosen);
        "RDLU".chars().nth(chosen as usize)
    };
    (0..4).filter_map(next).collect()
}

#[test]
fn keys_become_one_turn_a_tick() {
    for (keys, moves) in [
        ("", "RRRR"),
        ("UL", "ULLL"),
        ("L", "RRRR"),
        ("UD", "UUUU"),
        ("RUUL", "ULLL"),
        ("URDL", "URDD"),
    ] {
        assert_eq!(moves_after("f...... ....... .ssc... ....... .......", keys), moves, "{keys}");
    }
}

#[test]
fn a_head_alone_waits_for_a_direction_and_then_keeps_it() {
    assert_eq!(moves_after("f.. .c. ...", ""), "");
    assert_eq!(moves_after("f.. .c. ...", "L"), "LLLL");
    assert_eq!(moves_after("f.. .c. ...", "LR"), "LRRR");
}

#[test]
fn an_arrow_can_be_read_from_the_snakes_own_view() {
    use gamebox::snake::Direction::{Down, Left, Right, Up};
    assert_eq!(
        [Left, Right, Up, Down].map(|arrow| Down.turned(arrow)),
        [Some(Right), Some(Left), Some(Down), None]
    );
    assert_eq!([Left, Right].map(|arrow| Right.turned(arrow)), [Some(Up), Some(Down)]);
}
