//! The tile game's place in a replay code.

use super::row::ROWS;
use super::{COLUMNS, Mode, Move, Setup, Tiles};
use crate::rules::engine::{CodeError, Fact, Portable, Reader, Writer};

impl Portable for Tiles {
    const NAME: &str = "tiles";
    const KIND: u8 = 2;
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

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        vec![("mode", Fact::Word(self.mode().name())), ("time_ms", Fact::Number(self.elapsed()))]
    }
}
