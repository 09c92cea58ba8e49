//! Snake's place in a replay code.

use super::{Direction, GameBox, Level, Modes, Setup, Speed};
use crate::rules::engine::{CodeError, Fact, Portable, Reader, Writer};

impl Portable for GameBox {
    const NAME: &str = "snake";
    const KIND: u8 = 1;
    const RULES: u8 = 1;
    const MOVES: u8 = 4;

    fn write_setup(setup: &Setup, writer: &mut Writer) {
        writer.number(setup.seed);
        setup.speed.write(writer);
        // Classic choices at the end are left out, so adding a mode changes no old code.
        let choices = setup.modes.choices();
        let count = choices.iter().rposition(|&choice| choice > 0).map_or(0, |last| last + 1);
        writer.number(count as u64);
        choices[..count].iter().for_each(|&choice| writer.number(choice));
        setup.level.write(writer);
    }

    fn read_setup(reader: &mut Reader) -> Result<Setup, CodeError> {
        let (seed, speed) = (reader.number()?, Speed::read(reader)?);
        let mut modes = Modes::default();
        for mode in 0..reader.number()? {
            modes.choose(mode, reader.number()?).ok_or(CodeError::Newer)?;
        }
        Ok(Setup { level: Level::read(reader)?, modes, speed, seed })
    }

    fn move_to_symbol(direction: Direction) -> u8 {
        direction as u8
    }

    fn symbol_to_move(symbol: u8) -> Direction {
        Direction::ALL[usize::from(symbol)]
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let mut facts = vec![("length", Fact::Number(self.snake().length() as u32))];
        facts.extend(self.ending().map(|ending| ("cause", Fact::Word(ending.name()))));
        facts
    }
}

/// A speed is its milliseconds, or 0 if it is turn-based.
impl Speed {
    pub(crate) fn write(self, writer: &mut Writer) {
        writer.number(self.millis().unwrap_or(0));
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        match reader.number()? {
            0 => Ok(Self::TURN),
            millis => Self::from_millis(millis).ok_or(CodeError::Damaged),
        }
    }
}
