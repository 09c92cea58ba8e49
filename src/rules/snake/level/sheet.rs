//! Sorts the lines of a text. Each is blank, a setting, a row of the drawing, or a note:
//! a title, a comment or source code. Notes are kept, so that none is passed over in silence.

use std::ops::Range;

use super::marks::known_mark;
use super::setting::Setting;
use super::{Mark, blanks, lines};

/// A level's text, sorted but not yet checked. The editor paints on it even when it has errors.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Sheet {
    pub(super) settings: Vec<Setting>,
    /// None is empty.
    pub rows: Vec<Vec<Mark>>,
    /// The length that most rows have.
    pub width: usize,
    /// Whether free cells were left blank, so that some marks stand for nothing in the text.
    pub has_blanks: bool,
    /// In such a drawing, an empty line: a row whose spaces an editor trimmed, or no row at all?
    pub(super) empty_row: Option<usize>,
    /// Each note's line, counted from 1, and its text.
    pub notes: Vec<(usize, String)>,
}

impl Sheet {
    pub fn scan(text: &str) -> Self {
        let lines = lines::split(text);
        let sheet = Self::sort(&lines, &[]);
        // Among rows that have `#` for walls, a line that begins with one is a row too.
        let is_hashed = sheet.rows.iter().flatten().any(|mark| mark.letter == '#');
        let is_row = |(line, note): &&(usize, String)| {
            is_hashed && note.starts_with('#') && sheet.spans(*line)
        };
        let rows: Vec<_> = sheet.notes.iter().filter(is_row).map(|&(line, _)| line).collect();
        if rows.is_empty() { sheet } else { Self::sort(&lines, &rows) }
    }

    /// A setting's value, as it was typed.
    pub fn value_of(&self, key: &str) -> Option<String> {
        Some(lines::spell(&self.settings.iter().find(|setting| setting.key == key)?.value))
    }

    /// Where the line of a setting lies in a text, in bytes, without the end of the line.
    pub(in crate::rules::snake) fn line_of(text: &str, key: &str) -> Option<Range<usize>> {
        let setting = Self::scan(text).settings.into_iter().find(|setting| setting.key == key)?;
        let line = lines::split(text).swap_remove(setting.key_place.line - 1);
        Some(line.first()?.offset..line.last().map(|last| last.offset + last.letter.len_utf8())?)
    }

    /// Whether a line lies between the first row and the last.
    fn spans(&self, line: usize) -> bool {
        self.rows.first().is_some_and(|row| row[0].place.line < line)
            && self.rows.last().is_some_and(|row| row[0].place.line > line)
    }

    /// `rows` are lines in which nothing is a comment.
    fn sort(lines: &[Vec<Mark>], rows: &[usize]) -> Self {
        let mut sheet = Self::default();
        let mut is_used = vec![false; lines.len()];
        let (mut pieces, mut in_comment) = (Vec::new(), false);
        for (index, whole) in lines.iter().enumerate() {
            let is_row = rows.binary_search(&(index + 1)).is_ok();
            let line = if is_row {
                whole.clone()
            } else {
                lines::without_comments(whole, &mut in_comment)
            };
            is_used[index] = match Setting::read(&line, whole) {
                Some(setting) => {
                    // Only quotes leave a `/*` in a value, and there it opens no comment.
                    in_comment &= !lines::spell(&setting.value).contains("/*");
                    sheet.settings.push(setting);
                    true
                }
                None => sheet.settings.last_mut().is_some_and(|last| last.take_more(&line)),
            };
            if !is_used[index] {
                pieces.extend(lines::pieces(&line));
            }
        }
        sheet.find_rows(&pieces);
        let is_lost_row =
            |&line: &usize| sheet.has_blanks && sheet.spans(line) && lines[line - 1].is_empty();
        sheet.empty_row = (1..=lines.len()).find(is_lost_row);
        // A spreadsheet pads each line to the drawing's width, and only a name keeps its ends.
        let is_padding = |mark: &Mark| blanks::is_separator(mark.letter);
        if sheet.rows.first().is_some_and(|row| blanks::has_cells(&lines[row[0].place.line - 1])) {
            for Setting { value, .. } in &mut sheet.settings {
                let padding = value.iter().rev().take_while(|mark| is_padding(mark)).count();
                value.truncate(value.len() - if padding > 1 { padding } else { 0 });
            }
        }
        for row in &sheet.rows {
            is_used[row[0].place.line - 1] = true;
        }
        for (index, line) in lines.iter().map(|line| lines::trim(line)).enumerate() {
            if !is_used[index] && !line.is_empty() {
                sheet.notes.push((index + 1, lines::spell(line)));
            }
        }
        sheet
    }

    /// Everything between the first row and the last is a row, however it looks.
    fn find_rows(&mut self, pieces: &[Vec<Mark>]) {
        let bare: Vec<_> = pieces.iter().map(|piece| lines::unwrap(piece)).collect();
        self.width = usual_width(&bare);
        let fits = |piece: &&Vec<Mark>| !piece.is_empty() && looks_like_row(piece, self.width);
        // Where no other row has a `#`, a line of them that is not as wide frames a comment.
        let has_hashes =
            bare.iter().filter(fits).any(|row| (1..row.len()).contains(&count(row, |c| c == '#')));
        let is_frame = |piece: &[Mark]| {
            !has_hashes && is_line_of("#", piece) && piece.len().abs_diff(self.width) > 1
        };
        let is_row = |piece: &Vec<Mark>| fits(&piece) && !is_frame(piece);
        let (Some(mut first), Some(last)) =
            (bare.iter().position(is_row), bare.iter().rposition(is_row))
        else {
            return;
        };
        // With no title above it, a line of dashes underlines nothing: it is meant as a wall.
        let mut above = (0..first).filter(|&index| !bare[index].is_empty());
        if let (Some(only), None) = (above.next(), above.next())
            && bare[only].len() == self.width
            && is_line_of("=-", &bare[only])
        {
            first = only;
        }
        if let Some(rows) = blanks::fill(&pieces[first..=last]) {
            (self.width, self.rows, self.has_blanks) = (rows[0].len(), rows, true);
        } else {
            self.rows = bare[first..=last].iter().filter(|row| !row.is_empty()).cloned().collect();
        }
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
    let marks = count(piece, |letter| known_mark(letter).is_some() || letter == ' ');
    let ground = count(piece, |letter| matches!(letter, 'x' | 'X' | '.' | '…'));
    let first = piece[0].letter;
    let repeats_itself = count(piece, |letter| letter == first) * 2 > piece.len();
    let is_one_word = count(piece, char::is_whitespace) == 0;
    let nearly_fits = piece.len().abs_diff(width) <= 1 && !is_line_of("=-", piece);
    let fits = nearly_fits && piece.len() == width;
    marks == piece.len()
        || ground * 2 >= piece.len() && (ground > 1 || fits)
        || nearly_fits && repeats_itself && piece.len() > 2
        || fits && is_one_word && ground > 0
}

fn is_line_of(letters: &str, piece: &[Mark]) -> bool {
    piece.iter().all(|mark| letters.contains(mark.letter))
}
