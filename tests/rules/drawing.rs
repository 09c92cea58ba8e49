//! Boards as one line of text, with a space between rows.

use gamebox::engine::Game;
use gamebox::snake::{Direction, GameBox, Level, Setup};
use proptest::test_runner::{Config, RngSeed};

pub fn level(header: &str, rows: &str) -> Level {
    format!("{header}\n{}", rows.replace(' ', "\n")).parse().unwrap()
}

pub fn game(header: &str, rows: &str) -> GameBox {
    GameBox::new(&Setup::new(level(header, rows), 1))
}

pub fn direction(letter: char) -> Direction {
    Direction::ALL["RDLU".find(letter).unwrap()]
}

pub fn played(header: &str, rows: &str, moves: &str) -> GameBox {
    let mut game = game(header, rows);
    for letter in moves.chars() {
        game.step(direction(letter));
    }
    game
}

pub fn picture(game: &GameBox) -> String {
    game.to_string().trim_end().replace('\n', " ")
}

pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
