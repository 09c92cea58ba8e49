//! A file named on the command line, or `-` for standard input.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use super::{Failure, output};
use crate::rules::engine::decode;
use crate::rules::levels::LEVELS;
use crate::rules::snake::{Level, LevelError, Sheet};

#[derive(Clone, Debug)]
pub enum Input {
    Standard,
    File(PathBuf),
}

impl Input {
    /// Stops one byte past `limit`: enough to tell that an input is too large, even an endless one.
    pub fn bytes(&self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let mut read =
            |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
        let outcome = match self {
            Self::Standard => read(&mut io::stdin()),
            Self::File(path) => File::open(path).and_then(|mut file| read(&mut file)),
        };
        outcome.map_err(|error| Failure::new(self, error))?;
        Ok(bytes)
    }

    /// The text, saved in UTF-8 or UTF-16 in at most `limit` bytes.
    pub fn text(&self, limit: usize) -> Result<String, Failure> {
        let bytes = self.bytes(limit)?;
        if bytes.len() > limit {
            return Err(Failure::new(
                self,
                format!("larger than the limit of {} MiB", limit >> 20),
            ));
        }
        Ok(decode(&bytes))
    }

    /// A level to play. A goal that is out of reach is named, and does not stop the game.
    pub fn level(&self) -> Result<Level, Failure> {
        let (level, text) = self.level_and_text()?;
        if let Err(error) = level.check_goal(&text) {
            output::message(&format!("{self}: {error}"));
        }
        Ok(level)
    }

    /// Says which lines were taken for a title or a comment.
    pub fn level_and_text(&self) -> Result<(Level, String), Failure> {
        if let Some(text) = self.shipped_level()? {
            return Ok((text.parse().map_err(|error| Failure::new(self, error))?, text.into()));
        }
        let bytes = self.bytes(Level::MAX_BYTES)?;
        let (level, text) = (Level::from_bytes(&bytes), decode(&bytes));
        // A fault with no place is the whole file's, and its lines would only bury the message.
        if !matches!(level, Err(LevelError { place: None, .. })) {
            for (line, note) in Sheet::scan(&text).notes {
                output::message(&format!(
                    "{self}: line {line} is taken for a title or a comment: {note:.60}"
                ));
            }
        }
        Ok((level.map_err(|error| Failure::new(self, error))?, text))
    }

    /// A bare name that no file has is that of a shipped level, as in the page's addresses.
    fn shipped_level(&self) -> Result<Option<&'static str>, Failure> {
        let name = self.to_string();
        if !matches!(self, Self::File(path) if !path.exists()) || name.contains(['.', '/', '\\']) {
            return Ok(None);
        }
        match LEVELS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            Some(&(_, text)) => Ok(Some(text)),
            None => {
                let names: Vec<_> = LEVELS.iter().map(|&(name, _)| name).collect();
                Err(Failure::new(self, format!("neither a file nor one of {}", names.join(", "))))
            }
        }
    }
}

impl From<OsString> for Input {
    fn from(name: OsString) -> Self {
        if name == "-" { Self::Standard } else { Self::File(name.into()) }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Standard => f.write_str("standard input"),
            Self::File(path) => path.display().fmt(f),
        }
    }
}
