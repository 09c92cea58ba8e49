//! Move logs: one letter a tick.

use super::Direction;
use crate::rules::engine::MAX_TICKS;

/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['R', 'D', 'L', 'U'];
/// What spreadsheets and people put between moves, on a Chinese keyboard too.
const SEPARATORS: &str = ",;，；、";

/// Why a move log cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// Something is neither a move nor a gap between two.
    #[error("line {line}, column {column}: {found:?} is not a move; expected U, D, L or R")]
    Letter {
        /// Counted from 1.
        line: usize,
        /// In characters, counted from 1.
        column: usize,
        /// What stands there.
        found: char,
    },
    /// It has more than [`MAX_TICKS`] moves.
    #[error("the log is longer than the limit of 10 million moves")]
    TooLong,
}

/// Reads the letters `U D L R`, in either case, passing over white space, commas and semicolons.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, MovesError> {
    let mut moves = Vec::new();
    // Files that were joined have a byte-order mark each.
    let text = text.replace('\u{feff}', "");
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (line, letters) in (1..).zip(lines) {
        for (column, found) in (1..).zip(letters.chars()) {
            match LETTERS.iter().position(|letter| letter.eq_ignore_ascii_case(&found)) {
                Some(_) if moves.len() == MAX_TICKS as usize => return Err(MovesError::TooLong),
                Some(place) => moves.push(Direction::ALL[place]),
                None if found.is_whitespace() || SEPARATORS.contains(found) => {}
                None => return Err(MovesError::Letter { line, column, found }),
            }
        }
    }
    Ok(moves)
}

/// Writes moves as one line of capital letters.
pub fn write_moves(moves: impl Iterator<Item = Direction>) -> String {
    moves.map(|direction| LETTERS[direction as usize]).collect()
}
