//! Tells a `key: value` line, however it was typed, from a title or a row.

use super::marks::known_mark;
use super::{LevelError, Mark, Place, Problem, lines};
use crate::snake::{Cell, Modes};

const KEYS: [&str; 3] = ["name", "food", "max-length"];
const LONGEST_KEY: usize = 10;
const MAX_FOOD: usize = 4096;

/// One `key: value` line.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Setting {
    pub key: String,
    pub key_place: Place,
    pub value: Vec<Mark>,
    /// Of the value.
    pub place: Place,
}

fn known_keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().chain(Modes::SPELLINGS.iter().map(|&(name, _)| name))
}

pub(super) fn is_known(key: &str) -> bool {
    known_keys().any(|known| known == key)
}

/// `Max length` and `MAX_LENGTH` are both `max-length`.
fn key_of(typed: &[Mark]) -> String {
    let plain = |mark: &Mark| match mark.letter {
        '_' | ' ' => '-',
        letter => letter.to_ascii_lowercase(),
    };
    typed.iter().map(plain).collect()
}

/// The key and the value around a colon. "Level 1: Pillars" is a title instead.
fn around_colon(line: &[Mark], colon: usize) -> Option<(&[Mark], &[Mark])> {
    let typed = lines::trim_by(&line[..colon], |letter| letter == '=' || letter.is_whitespace());
    let value = lines::trim(&line[colon + 1..]);
    let is_word = typed.iter().all(|mark| mark.letter.is_ascii_lowercase() || mark.letter == '-');
    let is_row = typed.iter().all(|mark| known_mark(mark.letter).is_some());
    let is_code = value.is_empty() || value.iter().any(|mark| matches!(mark.letter, '[' | '='));
    let unquoted = |marks| lines::trim_by(marks, |letter| letter == ',' || lines::is_quote(letter));
    let is_json = lines::is_quote(line[0].letter);
    let (typed, value) = if is_json { (unquoted(typed), unquoted(value)) } else { (typed, value) };
    let key = key_of(typed);
    let is_near = |known: &str| key.starts_with(&known[..3]) && key.len() <= known.len() + 1;
    (known_keys().any(is_near) || is_word && !is_row && !is_code).then_some((typed, value))
}

/// The key and the value of `edges = wrap` or `Max length 8`, which as titles would be
/// dropped without a word. "Food for thought" has no sign of a value, and stays a title.
fn around_gap(line: &[Mark]) -> Option<(&[Mark], &[Mark])> {
    let is_gap = |letter: char| letter == '=' || letter == ',' || letter.is_whitespace();
    let ends_word = |&end: &usize| line.get(end).is_none_or(|mark| is_gap(mark.letter));
    let is_key = |&end: &usize| known_keys().any(|known| is_slip(&key_of(&line[..end]), known));
    let end = (1..=line.len().min(LONGEST_KEY + 1)).filter(ends_word).find(is_key)?;
    let (typed, rest) = line.split_at(end);
    let value = lines::trim_by(rest, is_gap);
    let word = key_of(value);
    let is_value = word.trim_start_matches(['(', '-']).starts_with(|c: char| c.is_ascii_digit())
        || ["yes", "no", "true", "false"].contains(&word.as_str())
        || known_keys().any(|mode| Modes::default().set(mode, &word).is_ok());
    let assigns = rest.iter().any(|mark| mark.letter == '=') && !word.contains('[');
    // The one key that is an adjective also begins titles, such as "peaceful garden".
    let key = lines::spell(typed);
    let is_exact = is_known(&key) && (key != "peaceful" || value.len() <= "off".len());
    (is_value || assigns || is_exact).then_some((typed, value))
}

/// Whether `typed` is `known` but for one letter after the first, or two that changed places.
fn is_slip(typed: &str, known: &str) -> bool {
    let (typed, known) = (typed.as_bytes(), known.as_bytes());
    let start = typed.iter().zip(known).take_while(|(one, other)| one == other).count();
    let (typed, known) = (&typed[start..], &known[start..]);
    let end = typed.iter().rev().zip(known.iter().rev()).take_while(|(one, other)| one == other);
    let end = end.count();
    start > 0
        && match (&typed[..typed.len() - end], &known[..known.len() - end]) {
            ([first, second], [third, fourth]) => first == fourth && second == third,
            (typed, known) => typed.len() <= 1 && known.len() <= 1,
        }
}

impl Setting {
    /// The line as a setting, misspelled ones included.
    pub fn read(line: &[Mark]) -> Option<Self> {
        let line = match lines::trim(line) {
            [Mark { letter: '-', .. }, Mark { letter: ' ', .. }, item @ ..] => item,
            line => line,
        };
        let (typed, value) = match line.iter().position(|mark| matches!(mark.letter, ':' | '：')) {
            Some(colon) => around_colon(line, colon)?,
            None => around_gap(line)?,
        };
        let (key_place, place) = (typed.first()?.place, value.first().or(line.last())?.place);
        Some(Self { key: key_of(typed), key_place, value: value.to_vec(), place })
    }

    pub fn refuse(&self, expected: &'static str, place: Place) -> LevelError {
        Problem::BadSetting { name: self.key.clone(), expected }.at(place)
    }

    /// The value as `column,row` pairs, each with its place.
    pub fn cells(&self) -> Result<Vec<(Cell, Place)>, LevelError> {
        let refuse = |place| self.refuse("1 to 4096 cells, such as 5,1 1,2", place);
        let is_gap = |mark: &Mark| mark.letter.is_whitespace() || ",;()".contains(mark.letter);
        let words: Vec<_> = self.value.split(is_gap).filter(|word| !word.is_empty()).collect();
        if words.is_empty() || words.len() > 2 * MAX_FOOD {
            return Err(refuse(self.place));
        }
        let number = |word: &[Mark]| lines::spell(word).parse().map_err(|_| refuse(word[0].place));
        let cell = |pair: &[&[Mark]]| match *pair {
            [column, row] => Ok((Cell::new(number(column)?, number(row)?), column[0].place)),
            _ => Err(refuse(pair[0][0].place)),
        };
        words.chunks(2).map(cell).collect()
    }
}
