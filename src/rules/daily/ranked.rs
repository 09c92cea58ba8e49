//! What a game needs, beside its rules, to be a day's challenge.

use super::api::Challenge;
use crate::rules::engine::Portable;
use crate::rules::snake::{self, Direction, GameBox, Speed, read_moves, write_moves};
use crate::rules::tiles::{self, Mode, Move, Tiles};

/// Over a quarter of an hour of tiles. A short log could otherwise ask for any amount of work.
const LONGEST_TILES_LOG: usize = 1_000_000;

pub trait Ranked: Portable {
    /// The game that a challenge describes; `None` if that is not valid.
    fn setup(challenge: &Challenge) -> Option<Self::Setup>;
    fn read_log(log: &str) -> Result<Vec<Self::Move>, String>;
    /// The same moves always give the same text.
    fn write_log(moves: impl Iterator<Item = Self::Move>) -> String;
}

impl Ranked for GameBox {
    fn setup(challenge: &Challenge) -> Option<snake::Setup> {
        let mut setup = snake::Setup::new(challenge.level.parse().ok()?, challenge.seed);
        setup.speed = Speed::from_millis(challenge.tick_ms)?;
        Some(setup)
    }

    fn read_log(log: &str) -> Result<Vec<Direction>, String> {
        read_moves(log).map_err(|error| error.to_string())
    }

    fn write_log(moves: impl Iterator<Item = Direction>) -> String {
        write_moves(moves)
    }
}

/// Its log has words such as `0:2 180 1:3`: a tap's row and column, or the milliseconds of a wait.
impl Ranked for Tiles {
    fn setup(challenge: &Challenge) -> Option<tiles::Setup> {
        Some(tiles::Setup::new(Mode::Arcade, challenge.seed))
    }

    fn read_log(log: &str) -> Result<Vec<Move>, String> {
        let mut moves = Vec::new();
        for (number, word) in (1..).zip(log.split_whitespace()) {
            let (chosen, ticks) = read_word(word).ok_or_else(|| {
                format!("word {number} is neither a wait, such as 180, nor a tap, such as 0:2")
            })?;
            if ticks > LONGEST_TILES_LOG - moves.len() {
                return Err(format!("the log is longer than {LONGEST_TILES_LOG} ms"));
            }
            moves.extend(std::iter::repeat_n(chosen, ticks));
        }
        Ok(moves)
    }

    fn write_log(moves: impl Iterator<Item = Move>) -> String {
        let moves: Vec<_> = moves.collect();
        let words = moves.chunk_by(|&one, &next| (one, next) == (Move::Wait, Move::Wait));
        let word = |run: &[Move]| match run[0] {
            Move::Tap { row, column } => format!("{row}:{column}"),
            Move::Wait => run.len().to_string(),
        };
        words.map(word).collect::<Vec<_>>().join(" ")
    }
}

fn read_word(word: &str) -> Option<(Move, usize)> {
    match word.split_once(':') {
        Some((row, column)) => {
            Some((Move::Tap { row: row.parse().ok()?, column: column.parse().ok()? }, 1))
        }
        None => Some((Move::Wait, word.parse().ok()?)),
    }
}
