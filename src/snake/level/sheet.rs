//! Finds the settings and the rows in a text, among titles, blank lines and source code.

use super::marks::known_mark;
use super::setting::Setting;
use super::{Mark, lines};

/// A level's text, sorted but not yet checked. The editor paints on it even when it has errors.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Sheet {
    pub(super) settings: Vec<Setting>,
    /// None is empty.
    pub rows: Vec<Vec<Mark>>,
    /// The length that most rows have.
    pub width: usize,
}

impl Sheet {
    pub fn scan(text: &str) -> Self {
        let mut sheet = Self::default();
        let mut pieces = Vec::new();
        let mut in_comment = false;
        for line in lines::split(text) {
            // A name may hold what looks like a comment, so it is looked for first.
            let name = Setting::read(&line).filter(|setting| !in_comment && setting.key == "name");
            if let Some(name) = name {
                sheet.settings.push(name);
                continue;
            }
            let line = lines::without_comments(&line, &mut in_comment);
            match Setting::read(&line) {
                Some(setting) => sheet.settings.push(setting),
                None => pieces.extend(lines::pieces(&line)),
            }
        }
        pieces.retain(|piece| !piece.is_empty());
        sheet.width = usual_width(&pieces);
        // Everything between the first row and the last is a row, however it looks.
        let is_row = |piece: &Vec<Mark>| looks_like_row(piece, sheet.width);
        if let (Some(first), Some(last)) =
            (pieces.iter().position(is_row), pieces.iter().rposition(is_row))
        {
            // With no title above it, a line of dashes underlines nothing: it is meant as a wall.
            let first = if first == 1 && is_underline(&pieces[0], sheet.width) { 0 } else { first };
            sheet.rows = pieces[first..=last].to_vec();
        }
        sheet
    }
}

fn count(piece: &[Mark], test: impl Fn(char) -> bool) -> usize {
    piece.iter().filter(|mark| test(mark.letter)).count()
}

/// The commonest length among the pieces that are mostly marks; the earliest wins a tie.
fn usual_width(pieces: &[Vec<Mark>]) -> usize {
    let mostly_marks =
        |piece: &&Vec<Mark>| count(piece, |c| known_mark(c).is_some()) * 2 > piece.len();
    let lengths: Vec<usize> = pieces.iter().filter(mostly_marks).map(Vec::len).collect();
    let mut votes = vec![0_usize; lengths.iter().max().map_or(0, |longest| longest + 1)];
    lengths.iter().for_each(|&length| votes[length] += 1);
    lengths.into_iter().rev().max_by_key(|&length| votes[length]).unwrap_or(0)
}

/// In doubt a piece is a row: a title taken for a row gets an error that names
/// its line, but a row taken for a title would change the level without a word.
fn looks_like_row(piece: &[Mark], width: usize) -> bool {
    let marks = count(piece, |letter| known_mark(letter).is_some());
    let ground = count(piece, |letter| matches!(letter, 'x' | 'X' | '.' | '…'));
    let first = piece[0].letter;
    let repeats_itself = count(piece, |letter| letter == first) * 2 > piece.len();
    let is_one_word = count(piece, char::is_whitespace) == 0;
    let nearly_fits = piece.len().abs_diff(width) <= 1 && !is_underline(piece, piece.len());
    let fits = nearly_fits && piece.len() == width;
    marks == piece.len()
        || ground * 2 >= piece.len() && (ground > 1 || fits)
        || nearly_fits && repeats_itself && piece.len() > 2
        || fits && is_one_word && ground > 0
}

fn is_underline(piece: &[Mark], length: usize) -> bool {
    piece.len() == length && count(piece, |letter| matches!(letter, '=' | '-')) == length
}
