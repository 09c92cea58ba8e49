//! Edits a level's drawing or a setting inside its text, and leaves the rest of the text as it was typed.

use super::{Cell, Mark, Sheet, Size, known_mark};

/// The text with `letter` at `cell`. A new start replaces the old one.
pub fn paint(text: &str, cell: Cell, letter: char) -> String {
    let (mut text, sheet) = with_dots(text);
    let Some(row) = sheet.rows.get(usize::from(cell.row)) else { return text };
    let replaced = match letter {
        'p' => "pcs",
        'c' => "pc",
        _ => "",
    };
    let target = row.get(usize::from(cell.column));
    // From the end backwards, so that the offsets still to come stay true.
    for mark in sheet.rows.iter().flatten().rev() {
        if target.is_none() && row.last() == Some(mark) {
            let gap = ".".repeat(usize::from(cell.column) - row.len());
            text.insert_str(end(mark), &format!("{gap}{letter}"));
        }
        if target == Some(mark) {
            text.replace_range(mark.offset..end(mark), letter.encode_utf8(&mut [0; 4]));
        } else if replaced.contains(mark.letter.to_ascii_lowercase()) {
            text.replace_range(mark.offset..end(mark), ".");
        }
    }
    text
}

/// The text with its drawing cut, or filled with free cells, at the right and the bottom.
/// A wall that goes all the way round moves with the border.
pub fn resize(text: &str, size: Size) -> String {
    let (text, sheet) = with_dots(text);
    let resized = cut_or_fill(&text, &sheet, size);
    let is_wall = |cell: Cell| {
        let mark = sheet.rows[usize::from(cell.row)].get(usize::from(cell.column));
        mark.is_some_and(|mark| known_mark(mark.letter) == Some(b'x'))
    };
    let before = sheet.width.try_into().ok().zip(sheet.rows.len().try_into().ok());
    let before = before.and_then(|(width, height)| Size::new(width, height));
    let Some(before) = before.filter(|&before| border(before).all(is_wall)) else { return resized };
    let kept = border(before).filter(|&cell| size.index(cell).is_some());
    let opened = kept.fold(resized, |text, cell| paint(&text, cell, '.'));
    border(size).fold(opened, |text, cell| paint(&text, cell, 'x'))
}

/// The text with a setting changed, added under the name, or taken out if `value` is empty.
pub fn set(text: &str, key: &str, value: &str) -> String {
    let line = format!("{key}: {value}");
    match (Sheet::line_of(text, key), Sheet::line_of(text, "name")) {
        (Some(old), _) if value.is_empty() => {
            let after = &text[old.end..];
            let after = after.strip_prefix('\r').unwrap_or(after);
            format!("{}{}", &text[..old.start], after.strip_prefix('\n').unwrap_or(after))
        }
        (Some(old), _) => format!("{}{line}{}", &text[..old.start], &text[old.end..]),
        (None, _) if value.is_empty() => text.to_owned(),
        (None, Some(name)) => format!("{}\n{line}{}", &text[..name.end], &text[name.end..]),
        (None, None) => format!("{line}\n{text}"),
    }
}

/// A blank is no character to paint over, so a drawing that has any is first written out in full.
fn with_dots(text: &str) -> (String, Sheet) {
    let sheet = Sheet::scan(text);
    let offsets = || sheet.rows.iter().flatten().map(|mark| mark.offset);
    let (true, Some(from), Some(last)) = (sheet.has_blanks, offsets().min(), offsets().max())
    else {
        return (text.to_owned(), sheet);
    };
    let rows: Vec<String> =
        sheet.rows.iter().map(|row| row.iter().map(|mark| mark.letter).collect()).collect();
    let to = last + text[last..].chars().next().map_or(0, char::len_utf8);
    let dotted = format!("{}{}{}", &text[..from], rows.join("\n"), &text[to..]);
    let sheet = Sheet::scan(&dotted);
    (dotted, sheet)
}

fn border(size: Size) -> impl Iterator<Item = Cell> {
    let (last_column, last_row) = (size.width() - 1, size.height() - 1);
    size.cells().filter(move |cell| cell.column % last_column == 0 || cell.row % last_row == 0)
}

fn cut_or_fill(text: &str, sheet: &Sheet, size: Size) -> String {
    let (width, height) = (usize::from(size.width()), usize::from(size.height()));
    let spans: Vec<_> =
        sheet.rows.iter().map(|row| row[0].offset..end(&row[row.len() - 1])).collect();
    // New rows are joined as the first two are, quotes and all, but never with a comment.
    let joint = match spans.as_slice() {
        [first, second, ..] => &text[first.end..second.start],
        _ => "\n",
    };
    let joint = if joint.contains(['/', '#', '-', ':']) { "\n" } else { joint };
    let (mut resized, mut done) = (String::new(), 0);
    for (row, span) in sheet.rows.iter().zip(&spans).take(height) {
        resized += &text[done..span.start];
        resized
            .extend(row.iter().map(|mark| mark.letter).chain(std::iter::repeat('.')).take(width));
        done = span.end;
    }
    let (head, tail) = text.split_at(spans.last().map_or(text.len(), |span| span.end));
    if spans.is_empty() {
        resized += head;
    }
    for _ in spans.len()..height {
        resized += if resized.is_empty() { "" } else { joint };
        resized += &".".repeat(width);
    }
    resized + tail
}

fn end(mark: &Mark) -> usize {
    mark.offset + mark.letter.len_utf8()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PASTED: &str = "// é\nconst a = [\n  \"P..\", // top\n  \"...\",\n  \"..x\",\n];";

    #[test]
    fn painting_changes_only_marks() {
        let expected = PASTED.replace("P..", "...").replace("..x", ".px");
        assert_eq!(paint(PASTED, Cell::new(1, 2), 'p'), expected);
        assert_eq!(paint(PASTED, Cell::new(1, 9), 'x'), PASTED);
    }

    #[test]
    fn painting_mends_a_short_row_and_an_unknown_mark() {
        assert_eq!(paint("....\nxx\n....", Cell::new(3, 1), 'x'), "....\nxx.x\n....");
        assert_eq!(paint("....\nx木xx\n....", Cell::new(1, 1), 'f'), "....\nxfxx\n....");
    }

    #[test]
    fn painting_writes_blanks_out() {
        assert_eq!(
            paint("A\n#####\n# c #\n#####\n", Cell::new(1, 1), 'f'),
            "A\n#####\n#fc.#\n#####\n"
        );
        assert_eq!(paint(",x,,x\nc,,,\nx,,,x", Cell::new(0, 0), 'x'), "xx.x\nc...\nx..x");
    }

    #[test]
    fn a_setting_is_added_changed_and_taken_out_and_nothing_else_moves() {
        for text in [PASTED, "Título\r\nname: Ñu\r\nfood: 1,1\r\n  2,2\r\nc..\r\n...\r\n..."] {
            let changed = set(&set(text, "goal", "5"), "goal", "12");
            assert_eq!(Sheet::scan(&changed).value_of("goal").as_deref(), Some("12"));
            assert_eq!(Sheet::scan(&changed).rows.len(), 3);
            assert_eq!(set(&changed, "goal", "").replace('\r', ""), text.replace('\r', ""));
            assert_eq!(set(text, "goal", ""), text);
        }
    }

    #[test]
    fn resizing_keeps_what_surrounds_the_rows() {
        let resized = |text, width, height| resize(text, Size::new(width, height).unwrap());
        assert_eq!(
            resized("[\"c..\",\n \"...\",\n \"..x\"]", 4, 4),
            "[\"c...\",\n \"....\",\n \"..x.\",\n \"....\"]"
        );
        assert_eq!(resized("Title\nc..x\n....\n....\nxxxx\n", 3, 3), "Title\nc..\n...\n...\n");
        assert_eq!(resized("xxx\nxcx\nxxx", 4, 4), "xxxx\nxc.x\nx..x\nxxxx");
        assert_eq!(resized("name: A", 3, 3), "name: A\n...\n...\n...");
    }
}
