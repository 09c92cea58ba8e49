//! Splits a text into lines, and takes the quotes, brackets and comments off each.

use super::Place;
use super::marks::known_mark;

/// A character, and where it stands in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Mark {
    pub letter: char,
    pub place: Place,
    /// In bytes from the start of the text.
    pub offset: usize,
}

/// Every line, whichever way it ends.
pub(super) fn split(text: &str) -> Vec<Vec<Mark>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    let mut before = ' ';
    for (offset, letter) in text.char_indices().filter(|&(_, letter)| !is_invisible(letter)) {
        match letter {
            '\n' if before == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                lines.push(std::mem::take(&mut line))
            }
            _ => {
                let place = Place { line: lines.len() + 1, column: line.len() + 1 };
                line.push(Mark { letter, place, offset });
            }
        }
        before = letter;
    }
    lines.push(line);
    lines
}

/// A byte-order mark, a zero-width space, or the DOS end of file.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub(super) fn spell(marks: &[Mark]) -> String {
    marks.iter().map(|mark| mark.letter).collect()
}

pub(super) fn trim(marks: &[Mark]) -> &[Mark] {
    trim_by(marks, char::is_whitespace)
}

pub(super) fn trim_by(marks: &[Mark], unwanted: fn(char) -> bool) -> &[Mark] {
    let wanted = |mark: &Mark| !unwanted(mark.letter);
    match (marks.iter().position(wanted), marks.iter().rposition(wanted)) {
        (Some(first), Some(last)) => &marks[first..=last],
        _ => &[],
    }
}

pub(super) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// Whether a quote stands inside a word, as in `Ana's`. A prefix, as in `b'xx'`, is too short.
fn is_apostrophe(line: &[Mark], index: usize) -> bool {
    let is_letter = |index| {
        line.get(index)
            .is_some_and(|mark: &Mark| matches!(mark.letter, 'a'..='z' | 'A'..='Z' | 'À'..='ž'))
    };
    index >= 2 && [index - 2, index - 1, index + 1].into_iter().all(is_letter)
}

pub(super) fn is_packaging(letter: char) -> bool {
    letter.is_whitespace() || is_quote(letter) || "[](){},;".contains(letter)
}

/// How much of the line's start is a row with `#` for its walls, such as `# . . #` or `#  p #`.
fn drawn_length(line: &[Mark]) -> usize {
    let words = line.split(|mark| is_packaging(mark.letter)).filter(|word| !word.is_empty());
    // A slip must not turn a whole row into a comment, so there any single letter counts.
    let is_whole = trim(line).first().is_some_and(|mark| mark.letter == '#');
    let is_drawn = |word: &&[Mark]| match word {
        [single] => is_whole || known_mark(single.letter).is_some(),
        _ => word.iter().all(|mark| "#pcsf".contains(mark.letter)),
    };
    let (mut drawn, all): (Vec<_>, _) =
        (words.clone().take_while(is_drawn).collect(), words.clone().count());
    // Where words follow, the last `#` begins their comment.
    if drawn.len() < all && words.clone().nth(drawn.len()).is_none_or(|word| word[0].letter != '/')
    {
        drawn.truncate(drawn.iter().rposition(|word| word[0].letter == '#').unwrap_or(0));
    }
    let is_row =
        drawn.len() > 2 || drawn.len() == 2 && drawn[1].iter().any(|mark| mark.letter == '#');
    drawn.last().filter(|_| is_row).map_or(0, |word| word[word.len() - 1].place.column)
}

/// Drops `// …`, `# …`, `-- …` and `/* … */`, but not the end of `https://…`.
/// `in_block` carries the last kind over lines.
pub(super) fn without_comments(line: &[Mark], in_block: &mut bool) -> Vec<Mark> {
    let letter = |index: usize| line.get(index).map_or(' ', |mark| mark.letter);
    let walls_end = drawn_length(line);
    let (mut kept, mut index) = (Vec::new(), 0);
    while index < line.len() {
        // Elsewhere, # and - are more likely mistyped marks than comments.
        let apart = index == 0 || is_packaging(letter(index - 1));
        match (letter(index), letter(index + 1), *in_block) {
            ('/', '*', false) | ('*', '/', true) => {
                *in_block = !*in_block;
                index += 1;
            }
            (_, _, true) => {}
            ('/', '/', _) if index == 0 || letter(index - 1) != ':' => break,
            ('#', ' ', _) if apart && index >= walls_end => break,
            ('-', '-', _) if apart && letter(index + 2) == ' ' => break,
            _ => kept.push(line[index]),
        }
        index += 1;
    }
    kept
}

/// What stands in quotes, if nothing but punctuation and a comment follows them.
/// As in a spreadsheet's file, a quote inside them is written twice.
pub(super) fn quoted(marks: &[Mark]) -> Option<Vec<Mark>> {
    let (opening, rest) = trim(marks).split_first().filter(|(first, _)| is_quote(first.letter))?;
    let closing = match opening.letter {
        '“' => '”',
        '‘' => '’',
        same => same,
    };
    let (mut inside, mut rest) = (Vec::new(), rest.iter().copied().peekable());
    loop {
        let mark = rest.next()?;
        if mark.letter == closing && rest.next_if(|next| next.letter == closing).is_none() {
            break;
        }
        inside.push(mark);
    }
    let after = without_comments(&rest.collect::<Vec<_>>(), &mut false);
    trim_by(&after, is_packaging).is_empty().then(|| trim(&inside).to_vec())
}

/// Writes a text so that [`quoted`] reads it back.
pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// What a line holds that could be rows: its quoted strings, or else its bare text.
pub(super) fn pieces(line: &[Mark]) -> Vec<Vec<Mark>> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (index, mark) in line.iter().enumerate() {
        if is_quote(mark.letter) && !is_apostrophe(line, index) {
            parts.push(&line[start..index]);
            start = index + 1;
        }
    }
    parts.push(&line[start..]);
    let opens_string = |before: &[Mark]| before.iter().any(|mark| mark.letter == '=');
    let mut pieces = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let quoted = index % 2 == 1 && (index + 1 < parts.len() || opens_string(parts[0]));
        if quoted && !part.is_empty() {
            pieces.push(part.to_vec());
        }
    }
    match pieces.len() {
        0 => vec![line.to_vec()],
        // ['x', '.', 'x'] is one row.
        _ if pieces.iter().all(|piece| piece.len() == 1) => vec![pieces.concat()],
        _ => pieces,
    }
}

/// Takes the punctuation off both ends, and the gaps out of `x . . x` or `x,.,.,x`.
pub(super) fn unwrap(piece: &[Mark]) -> Vec<Mark> {
    let mut piece = trim_by(piece, is_packaging);
    while let [rest @ .., last] = piece {
        piece = match (rest.last().map(|mark| mark.letter), last.letter) {
            (Some('\\'), 'n' | 'r') | (_, '\\') => rest,
            _ => break,
        };
    }
    let words = piece.split(|mark| is_packaging(mark.letter));
    let spaced = words.clone().all(|word| word.len() <= 1);
    if spaced { words.flatten().copied().collect() } else { piece.to_vec() }
}
