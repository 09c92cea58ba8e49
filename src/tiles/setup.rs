//! All that is chosen before a game, and its place in a replay code.

use super::game::ROWS;
use super::{COLUMNS, Mode, Move, Tiles};
use crate::engine::{CodeError, Kind, Portable, Reader, Writer};

/// All that is chosen before the first tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The way to play.
    pub mode: Mode,
    /// Decides where the black tiles are.
    pub seed: u32,
}

impl Setup {
    /// A mode and a seed.
    pub fn new(mode: Mode, seed: u32) -> Self {
        Self { mode, seed }
    }
}

impl Portable for Tiles {
    const KIND: Kind = Kind::Tiles;
    const RULES: u8 = 1;
    const MOVES: u8 = 1 + ROWS * COLUMNS;

    fn write_setup(setup: &Setup, writer: &mut Writer) {
        writer.number(setup.seed);
        writer.number(setup.mode as u8);
    }

    fn read_setup(reader: &mut Reader) -> Result<Setup, CodeError> {
        let seed = reader.number()?;
        let mode = Mode::ALL.get(reader.number::<usize>()?).ok_or(CodeError::Newer)?;
        Ok(Setup { mode: *mode, seed })
    }

    fn move_to_symbol(chosen: Move) -> u8 {
        match chosen {
            Move::Tap { row: row @ ..ROWS, column: column @ ..COLUMNS } => {
                1 + row * COLUMNS + column
            }
            _ => 0,
        }
    }

    fn symbol_to_move(symbol: u8) -> Move {
        let tap = |tile| Move::Tap { row: tile / COLUMNS, column: tile % COLUMNS };
        symbol.checked_sub(1).map_or(Move::Wait, tap)
    }
}
