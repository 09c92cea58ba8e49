//! A duel's place in a replay code.

use super::{Duel, Loss, Setup, Side};
use crate::rules::engine::{CodeError, Fact, Portable, Reader, Writer};
use crate::rules::snake::{Direction, Size, Speed};

impl Portable for Duel {
    const NAME: &str = "duel";
    const KIND: u8 = 3;
    const RULES: u8 = 1;
    const MOVES: u8 = 16;

    fn write_setup(setup: &Setup, writer: &mut Writer) {
        writer.number(setup.seed);
        setup.speed.write(writer);
        writer.number(setup.size.width());
        writer.number(setup.size.height());
    }

    fn read_setup(reader: &mut Reader) -> Result<Setup, CodeError> {
        let (seed, speed) = (reader.number()?, Speed::read(reader)?);
        let size = Size::new(reader.number()?, reader.number()?).ok_or(CodeError::Damaged)?;
        Ok(Setup { size, speed, seed })
    }

    fn move_to_symbol([one, two]: [Direction; 2]) -> u8 {
        4 * one as u8 + two as u8
    }

    fn symbol_to_move(symbol: u8) -> [Direction; 2] {
        [symbol / 4, symbol % 4].map(|way| Direction::ALL[usize::from(way)])
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let winner = self.winner().map_or(Fact::Nothing, |side| Fact::Number([1, 2][side]));
        let lengths = Side::BOTH.map(|side| self.snake(side).length() as u32);
        let causes = Fact::Words(Side::BOTH.map(|side| self.loss(side).map(Loss::name)));
        vec![("winner", winner), ("causes", causes), ("lengths", Fact::Pair(lengths))]
    }

    fn reported_score(&self) -> Option<u32> {
        None
    }
}
