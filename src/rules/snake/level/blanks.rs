//! Drawings whose free cells are left blank: spaces in a text, or empty cells in a spreadsheet.
//! Such a drawing is the smallest rectangle around its marks.

use super::{Mark, lines};

/// No level is this wide or high, and a few stray marks must not make millions of cells.
const LONGEST_SIDE: usize = 256;

pub(super) fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\t')
}

/// Whether a row's marks stand in a spreadsheet's cells.
pub(super) fn has_cells(row: &[Mark]) -> bool {
    lines::trim_by(row, lines::is_packaging).iter().any(|mark| is_separator(mark.letter))
}

/// Each mark of a piece, with how many spreadsheet cells or characters stand before it.
fn placed(piece: &[Mark], in_cells: bool) -> Vec<(usize, Mark)> {
    let (mut column, mut marks) = (0, Vec::new());
    for &mark in piece {
        if !lines::is_packaging(mark.letter) {
            marks.push((column, mark));
        }
        column += usize::from(!in_cells || is_separator(mark.letter));
    }
    marks
}

/// The rows with a `.` for each blank. `None` if this is not such a drawing.
pub(super) fn fill(pieces: &[Vec<Mark>]) -> Option<Vec<Vec<Mark>>> {
    let pieces: Vec<_> = pieces.iter().filter(|piece| !piece.is_empty()).collect();
    let in_cells = pieces.iter().any(|piece| has_cells(piece));
    let rows: Vec<_> = pieces.iter().map(|piece| placed(piece, in_cells)).collect();
    let marks = || rows.iter().flatten();
    let left = marks().map(|&(column, _)| column).min()?;
    let gaps = || rows.iter().flat_map(|row| row.windows(2)).map(|pair| pair[1].0 - pair[0].0);
    // In `x x x`, every second character only sets the marks apart.
    let is_even = |&pitch: &usize| {
        !in_cells && pitch > 0 && marks().all(|(column, _)| (column - left) % pitch == 0)
    };
    let pitch = gaps().min().filter(is_even).unwrap_or(1);
    let width = (marks().map(|&(column, _)| column).max()? - left) / pitch + 1;

    let has_dots = marks().any(|(_, mark)| mark.letter == '.');
    let is_indented = |row: &Vec<(usize, Mark)>| {
        row.len() < rows[0].len() && row.first().is_some_and(|first| first.0 > left)
    };
    // Where dots are the free cells, a space among them is a slip.
    if !(gaps().any(|gap| gap > pitch) || !has_dots && rows.iter().any(is_indented))
        || gaps().any(|gap| gap == 0)
        || has_dots && !in_cells
        || width.max(rows.len()) > LONGEST_SIDE
    {
        return None;
    }
    let filled = |(piece, row): (&&Vec<Mark>, &Vec<(usize, Mark)>)| {
        let mut cells = vec![Mark { letter: '.', ..piece[0] }; width];
        row.iter().for_each(|&(column, mark)| cells[(column - left) / pitch] = mark);
        cells
    };
    Some(pieces.iter().zip(&rows).map(filled).collect())
}
