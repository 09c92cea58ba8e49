//! A level inside a link or a replay code.

use super::{Level, MARKS, drawing};
use crate::engine::{CodeError, Kind, Reader, Writer, seal, unseal};
use crate::snake::Size;

/// Of the level format.
const VERSION: u8 = 1;
/// Leaves room for marks to come, without changing how old runs are read.
const SYMBOLS: u8 = 8;

impl Level {
    /// The level as URL-safe text, for the `map` option of an address.
    pub fn to_code(&self) -> String {
        let mut body = Writer::default();
        self.write(&mut body);
        seal(Kind::Level, VERSION, body)
    }

    /// Reads what [`Level::to_code`] wrote.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        Self::read(&mut Reader(&unseal(code, Kind::Level, VERSION)?))
    }

    pub(in crate::snake) fn write(&self, writer: &mut Writer) {
        writer.number(self.size.width());
        writer.number(self.size.height());
        writer.text(&self.header.to_string());
        for run in self.marks.chunk_by(|one, other| one == other) {
            let symbol = MARKS.iter().take_while(|&&mark| mark != run[0]).count();
            writer.run(symbol as u8, run.len() as u32, SYMBOLS);
        }
    }

    /// Rebuilds the level's text and parses that, so a code passes the same checks as a file.
    pub(in crate::snake) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let size = Size::new(reader.number()?, reader.number()?).ok_or(CodeError::Damaged)?;
        let header = reader.text()?;
        let mut marks = Vec::new();
        while marks.len() < size.area() {
            let (symbol, length) = reader.run(SYMBOLS)?;
            if length > (size.area() - marks.len()) as u64 {
                return Err(CodeError::Damaged);
            }
            let mark = *MARKS.get(usize::from(symbol)).ok_or(CodeError::Newer)?;
            marks.resize(marks.len() + length as usize, mark);
        }
        let text = format!("{header}{}", drawing(&marks, size));
        text.parse().map_err(|_| CodeError::Damaged)
    }
}
