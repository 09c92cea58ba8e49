//! A level inside a link or a replay code.

use super::marks::MARKS;
use super::setting::is_known;
use super::{Level, drawing, lines};
use crate::rules::engine::{CodeError, LEVEL_KIND, Reader, Writer, seal, unseal};
use crate::rules::snake::{Modes, Size};

/// Of the level format.
const VERSION: u8 = 1;
/// Leaves space for marks to come, without changing how old runs are read.
const SYMBOLS: u8 = 8;

impl Level {
    /// The level as URL-safe text, for the `map` option of an address.
    pub fn to_code(&self) -> String {
        let mut body = Writer::default();
        self.write(&mut body);
        seal(LEVEL_KIND, VERSION, body)
    }

    /// Reads what [`Level::to_code`] wrote.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let body = unseal(code, LEVEL_KIND, VERSION)?;
        let mut reader = Reader(&body);
        let level = Self::read(&mut reader)?;
        if reader.is_empty() { Ok(level) } else { Err(CodeError::Damaged) }
    }

    pub(in crate::rules::snake) fn write(&self, writer: &mut Writer) {
        writer.number(self.size.width());
        writer.number(self.size.height());
        writer.text(&self.header.to_string());
        for run in self.marks.chunk_by(|one, other| one == other) {
            let symbol = MARKS.iter().take_while(|&&mark| mark != run[0]).count();
            writer.run(symbol as u8, run.len() as u32, SYMBOLS);
        }
    }

    /// Rebuilds the level's text and parses that, so a code passes the same checks as a file.
    pub(in crate::rules::snake) fn read(reader: &mut Reader) -> Result<Self, CodeError> {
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
        // A code has no comments, so all of its name's line is the name.
        let settings = match header.strip_prefix("name: ").and_then(|rest| rest.split_once('\n')) {
            Some((name, rest)) => format!("name: {}\n{rest}", lines::quote(name)),
            None => header.to_owned(),
        };
        // A file may be untidy, but a code is only ever what `write` wrote.
        match format!("{settings}{}", drawing(&marks, size)).parse::<Self>() {
            Ok(level) if level.header.to_string() == header && level.marks == marks => Ok(level),
            _ if header.lines().any(is_newer_setting) => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }
}

/// Whether a line is written as settings are, with a key or a mode's value that is yet to come.
fn is_newer_setting(line: &str) -> bool {
    let Some((key, value)) = line.split_once(": ") else { return false };
    let is_key = key.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'-');
    let is_mode = Modes::SPELLINGS.iter().any(|&(name, _)| name == key);
    let is_new = if is_mode { Modes::default().set(key, value).is_err() } else { !is_known(key) };
    is_key && is_new && !value.is_empty()
}
