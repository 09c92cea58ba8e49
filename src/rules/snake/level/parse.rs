//! Checks a sheet, and makes a level of it.

use std::str::FromStr;

use super::marks::known_mark;
use super::{Header, Level, LevelError, Mark, Place, Problem, Sheet, body};
use crate::rules::snake::{Cell, Size};

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        // In characters, since a file within the limit can take more bytes once decoded.
        if text.chars().nth(Self::MAX_BYTES).is_some() {
            return Err(Problem::TooLarge.into());
        }
        let sheet = Sheet::scan(text);
        if is_garbled(text, &sheet) {
            return Err(Problem::NotText.into());
        }
        let header = Header::read(&sheet.settings)?;
        if let Some(line) = sheet.empty_row {
            return Err(Problem::EmptyRow.at(Place { line, column: 1 }));
        }
        let marks = read_marks(&sheet)?;
        let mut level = Self { header, size: read_size(&sheet)?, marks, body: Vec::new() };
        let start = find_start(&sheet, level.size)?;
        let body = body::read(&level, start);
        level.body = body.map_err(|(problem, cell)| problem.at(place_of(&sheet, cell)))?;
        check_playable(&level, &sheet)?;
        Ok(level)
    }
}

/// Whether this is a picture, say, or a drawing in another encoding. U+FFFD stands for bytes that
/// could not be read, which do no harm in a title or a comment.
fn is_garbled(text: &str, sheet: &Sheet) -> bool {
    let has_marks = text.chars().any(|letter| known_mark(letter).is_some());
    let is_binary = |letter: char| letter.is_control() && !letter.is_whitespace();
    let has_binary = text.trim_end_matches('\u{1a}').contains(is_binary);
    text.contains('\u{fffd}') && (has_binary || sheet.rows.is_empty() && has_marks)
}

fn place_of(sheet: &Sheet, cell: Cell) -> Place {
    sheet.rows[usize::from(cell.row)][usize::from(cell.column)].place
}

fn read_marks(sheet: &Sheet) -> Result<Vec<u8>, LevelError> {
    let mut marks = Vec::new();
    for row in &sheet.rows {
        for mark in row {
            marks.push(known_mark(mark.letter).ok_or_else(|| unknown(mark))?);
        }
        if row.len() != sheet.width {
            let last = row[row.len() - 1].place;
            let after_last = Place { column: last.column + 1, ..last };
            let place = row.get(sheet.width).map_or(after_last, |extra| extra.place);
            return Err(Problem::RaggedRow { found: row.len(), expected: sheet.width }.at(place));
        }
    }
    Ok(marks)
}

fn unknown(mark: &Mark) -> LevelError {
    let problem = match mark.letter {
        '\u{fffd}' => Problem::NotText,
        letter if letter.is_control() => Problem::UnknownMark(letter.escape_default().collect()),
        letter => Problem::UnknownMark(letter.into()),
    };
    problem.at(mark.place)
}

fn read_size(sheet: &Sheet) -> Result<Size, LevelError> {
    let first = sheet.rows.first().ok_or(Problem::NoDrawing)?[0].place;
    let (width, height) = (sheet.width, sheet.rows.len());
    let side = |length| u8::try_from(length).unwrap_or(u8::MAX);
    Size::new(side(width), side(height)).ok_or(Problem::BadSize { width, height }.at(first))
}

fn find_start(sheet: &Sheet, size: Size) -> Result<Cell, LevelError> {
    let is_start = |(_, mark): &(Cell, &Mark)| matches!(known_mark(mark.letter), Some(b'p' | b'c'));
    let mut starts = size.cells().zip(sheet.rows.iter().flatten()).filter(is_start);
    match (starts.next(), starts.next()) {
        (None, _) => Err(Problem::NoStart.at(sheet.rows[0][0].place)),
        (Some((_, first)), Some((_, second))) => {
            Err(Problem::TwoStarts { first: first.place }.at(second.place))
        }
        (Some((cell, _)), None) => Ok(cell),
    }
}

fn check_playable(level: &Level, sheet: &Sheet) -> Result<(), LevelError> {
    let (board, snake) = (level.board(level.modes().edges), level.snake());
    if !snake.can_move(&board) || board.reachable() == snake.cells() {
        return Err(Problem::NoRoom.at(place_of(sheet, level.start())));
    }
    let mut foods: Vec<_> =
        level.marked(b'f').iter().map(|cell| (cell, place_of(sheet, cell))).collect();
    for setting in &sheet.settings {
        match setting.key.as_str() {
            "food" => foods.extend(setting.cells()?),
            "max-length" if level.header.max_length < Some(snake.length() as u16) => {
                return Err(Problem::LongerThanMax(snake.length()).at(setting.place));
            }
            _ => {}
        }
    }
    match foods.into_iter().find(|&(cell, _)| !board.reachable().contains(cell)) {
        Some((cell, place)) => Err(Problem::UnreachableFood(cell).at(place)),
        None => Ok(()),
    }
}
