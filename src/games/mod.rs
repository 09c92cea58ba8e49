//! A folder a game: its input, sounds, cards and options. Its rules are in `rules/`.

pub mod duel;
pub mod snake;
pub mod tiles;
