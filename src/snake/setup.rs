//! All that is chosen before a game, and its place in a replay code.

use super::{Direction, GameBox, Level, Modes, Speed};
use crate::engine::{CodeError, Kind, Portable, Reader, Writer};

/// All that is chosen before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The board and the start.
    pub level: Level,
    /// The modes in force, which may differ from the level's own.
    pub modes: Modes,
    /// How fast it is played. The course of the game does not depend on it.
    pub speed: Speed,
    /// Decides where food appears.
    pub seed: u32,
}

impl Setup {
    /// A level with its own modes, at the default speed.
    pub fn new(level: Level, seed: u32) -> Self {
        Self { modes: level.modes(), level, speed: Speed::default(), seed }
    }
}

impl Portable for GameBox {
    const KIND: Kind = Kind::Snake;
    const RULES: u8 = 1;
    const MOVES: u8 = 4;

    fn write_setup(setup: &Setup, writer: &mut Writer) {
        writer.number(setup.seed);
        writer.number(setup.speed.millis().unwrap_or(0));
        // Classic choices at the end are left out, so adding a mode changes no old code.
        let choices = setup.modes.choices();
        let count = choices.iter().rposition(|&choice| choice > 0).map_or(0, |last| last + 1);
        writer.number(count as u64);
        choices[..count].iter().for_each(|&choice| writer.number(choice));
        setup.level.write(writer);
    }

    fn read_setup(reader: &mut Reader) -> Result<Setup, CodeError> {
        let seed = reader.number()?;
        let speed = match reader.number()? {
            0 => Speed::TURN,
            millis => Speed::from_millis(millis).ok_or(CodeError::Damaged)?,
        };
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
}
