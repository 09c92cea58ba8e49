//! What can be wrong with a level, and where.

use std::fmt;

use crate::rules::snake::Cell;

/// A place in a text, counted from 1 as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

/// Why a text is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct LevelError {
    /// Where to look, unless the fault is the whole file's.
    pub place: Option<Place>,
    /// The cause.
    pub problem: Problem,
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.problem.fmt(f)
    }
}

/// The cause of a [`LevelError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message is its own description")]
pub enum Problem {
    #[error("the file is larger than the limit of 64 KiB")]
    TooLarge,
    #[error("this is not text in UTF-8 or UTF-16; save it as plain text in UTF-8")]
    NotText,
    #[error("there is no drawing; draw rows of x (wall) and . (free), with a p to start")]
    NoDrawing,
    #[error("the drawing is {width}×{height}; each side must be from 3 to 64")]
    BadSize { width: usize, height: usize },
    #[error("this row has {found} cells, but the other rows have {expected}")]
    RaggedRow { found: usize, expected: usize },
    #[error("this line is empty; delete it, or draw the free cells with .")]
    EmptyRow,
    #[error("unknown mark “{0}”; use x . p c s f")]
    UnknownMark(String),
    #[error("there is no start; mark one cell with p, or draw a head with c")]
    NoStart,
    #[error("a second start; the first is on line {}, column {}", first.line, first.column)]
    TwoStarts { first: Place },
    #[error("the start p needs two free cells behind it and one ahead, in a straight line")]
    CrampedStart,
    #[error("the snake has no free cell to move to")]
    NoRoom,
    #[error("the body is broken; every s must lie on one line that begins at the head c")]
    BrokenBody,
    #[error("the body could be read two ways from here; keep its bends apart")]
    AmbiguousBody,
    #[error("the food at {0} cannot be reached")]
    UnreachableFood(Cell),
    #[error("the goal of {goal} cannot be reached; this level ends at a score of {limit} at most")]
    UnreachableGoal { goal: u32, limit: u32 },
    #[error("unknown setting “{0}”")]
    UnknownSetting(String),
    #[error("“{0}” is set twice")]
    RepeatedSetting(String),
    #[error("bad value for “{name}”; expected {expected}")]
    BadSetting { name: String, expected: &'static str },
    #[error("the snake starts {0} long, which is more than max-length")]
    LongerThanMax(usize),
}

impl Problem {
    pub(super) fn at(self, place: Place) -> LevelError {
        LevelError { place: Some(place), problem: self }
    }
}

impl From<Problem> for LevelError {
    fn from(problem: Problem) -> Self {
        Self { place: None, problem }
    }
}
