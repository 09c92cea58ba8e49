//! Tells a setting from a title or a row. A line that gives a setting's name a value is that
//! setting, whatever stands between and around the two; a slip in either is an error.

use super::blanks::is_separator;
use super::marks::known_mark;
use super::{LevelError, Mark, Place, Problem, lines};
use crate::snake::{Cell, Modes};

const KEYS: [&str; 6] = ["name", "food", "max-length", "goal", "seed", "par"];
/// The names that are found however they are typed. Levels that people have saved may have notes
/// such as "Goal: 10" or "Dark 2", which must stay notes, so this list never grows.
const RESERVED: [&str; 7] =
    ["name", "food", "max-length", "edges", "foods", "speed-up", "peaceful"];
const LONGEST_KEY: usize = 12;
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

pub(super) fn is_known(key: &str) -> bool {
    KEYS.contains(&key) || Modes::SPELLINGS.iter().any(|&(name, _)| name == key)
}

/// Whether `key` is a reserved name, but for one slip after its first letter.
fn is_near(key: &str) -> bool {
    let starts_alike = |known: &&str| key.starts_with(&known[..1]) && key.len() <= LONGEST_KEY;
    RESERVED.into_iter().filter(starts_alike).any(|known| strsim::osa_distance(key, known) <= 1)
}

/// `Max length` and `MAX_LENGTH` are both `max-length`.
fn key_of(typed: &[Mark]) -> String {
    lines::spell(typed).to_ascii_lowercase().replace(['_', ' '], "-")
}

fn is_sign(letter: char) -> bool {
    matches!(letter, ':' | '：' | '=' | '＝')
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || lines::is_quote(letter) || ",;=*|–—".contains(letter)
}

/// Whether this begins as a setting's value does, and not as the rest of a title.
fn is_value(value: &[Mark]) -> bool {
    let word = key_of(value.split(|mark| lines::is_quote(mark.letter)).next().unwrap_or(value));
    word.trim_start_matches(['(', '-']).starts_with(|letter: char| letter.is_ascii_digit())
        || ["yes", "no", "true", "false"].contains(&word.as_str())
        || Modes::SPELLINGS
            .iter()
            .flat_map(|&(_, values)| Modes::words(values))
            .any(|known| word.strip_prefix(known).is_some_and(|more| more.len() < known.len() / 2))
}

/// A line taken apart as if it were a setting.
struct Parts<'a> {
    /// Whether anything but a dash or a quote stands before the key.
    has_bullet: bool,
    key: &'a [Mark],
    sign: Option<char>,
    value: &'a [Mark],
}

impl<'a> Parts<'a> {
    /// The key ends at the first sign, or with none after a word that is near a setting's name.
    fn of(line: &'a [Mark]) -> Option<Self> {
        let start =
            line.iter().position(|mark| mark.letter.is_alphanumeric() || mark.letter == '{')?;
        let (bullet, line) = line.split_at(start);
        let sign = line.iter().position(|mark| is_sign(mark.letter));
        let ends_word = |&end: &usize| line.get(end).is_none_or(|mark| is_padding(mark.letter));
        let mut ends = (1..=line.len().min(LONGEST_KEY)).filter(ends_word);
        let end = sign.or_else(|| ends.find(|&end| is_near(&key_of(&line[..end]))))?;
        let (key, rest) = (&line[..end], line.get(end + 1..).unwrap_or_default());
        let rest = if let [Mark { letter: '-', .. }, Mark { letter: ' ', .. }, rest @ ..] = rest
            && sign.is_none()
        {
            rest
        } else {
            rest
        };
        // A spreadsheet puts no space after its separator.
        let is_cell = |mark: &&Mark| {
            is_separator(mark.letter) && rest.first().is_some_and(|next| next.letter != ' ')
        };
        // A name may begin and end with anything, unless it stands in JSON.
        let is_name = sign.is_some() && key_of(lines::trim(key)) == "name";
        Some(Self {
            has_bullet: bullet
                .iter()
                .any(|mark| !lines::is_packaging(mark.letter) && mark.letter != '-'),
            key: lines::trim_by(key, is_padding),
            sign: line
                .get(end)
                .filter(|mark| sign.is_some() || is_cell(mark))
                .map(|mark| mark.letter),
            value: if is_name { lines::trim(rest) } else { lines::trim_by(rest, is_padding) },
        })
    }

    /// The key that it sets, known or not. `None` for a title, a row or source code.
    fn setting(&self) -> Option<String> {
        let (key, value) = (key_of(self.key), self.value);
        let has_colon = matches!(self.sign, Some(':' | '：'));
        let is_code = value.is_empty() || value.iter().any(|mark| "[=".contains(mark.letter));
        let is_lower = lines::spell(self.key) == key && !self.has_bullet;
        if is_near(&key) {
            // With no sign it may be a title, such as "Food for thought" or "peaceful garden".
            let is_exact = is_lower && is_known(&key) && (key != "peaceful" || value.len() <= 3);
            let is_assigned = has_colon || self.sign.is_some() && !is_code;
            return (is_assigned || is_exact || is_value(value)).then_some(key);
        }
        let is_last_word = |known: &&str| {
            key.strip_suffix(known).is_some_and(|before| !before.ends_with(char::is_alphabetic))
        };
        // "const edges = 'wrap'" and "2. food: 1,1" hold a setting, and "Fast food: 2" is a title.
        let is_switch = is_value(value) && value[0].letter.is_alphabetic();
        let is_title = !is_switch && self.key.first()?.letter.is_uppercase();
        if let Some(known) =
            RESERVED.into_iter().find(is_last_word).filter(|_| is_value(value) && !is_title)
        {
            return Some(known.to_owned());
        }
        // "colour: red", "Wrap: on" and "Speed: 9" are meant as settings, and "Author: Ana" is not.
        let is_word = key.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-');
        let is_row = key.chars().all(|letter| known_mark(letter).is_some());
        let is_cut_short = key.len() > 3 && RESERVED.iter().any(|known| known.starts_with(&key));
        let is_meant = is_lower && !is_code || is_switch || is_cut_short;
        (has_colon && is_word && !is_row && is_meant).then_some(key)
    }
}

impl Setting {
    /// The line as a setting, misspelled ones included.
    pub fn read(line: &[Mark]) -> Option<Self> {
        let parts = Parts::of(line)?;
        let place = parts.value.first().or(lines::trim(line).last())?.place;
        Some(Self {
            key: parts.setting()?,
            key_place: parts.key.first()?.place,
            value: parts.value.to_vec(),
            place,
        })
    }

    /// How to write a note that looks like a setting, so that it is one.
    pub fn meant_by(note: &[Mark]) -> Option<String> {
        let is_gap = |letter| is_sign(letter) || is_padding(letter);
        let note = &note[note.iter().position(|mark| mark.letter.is_alphabetic())?..];
        let (key, rest) = note.split_at(note.iter().position(|mark| is_gap(mark.letter))?);
        let (key, value) = (key_of(key), lines::trim_by(rest, is_gap));
        (is_known(&key) && is_value(value)).then(|| format!("{key}: {}", lines::spell(value)))
    }

    /// Takes a line of numbers as more of a food list that an editor has wrapped.
    pub fn take_more(&mut self, line: &[Mark]) -> bool {
        let line = lines::trim_by(line, is_padding);
        let is_more = self.key == "food"
            && is_value(line)
            && !line.iter().any(|mark| mark.letter.is_alphabetic());
        if is_more {
            self.value.push(Mark { letter: ' ', ..line[0] });
            self.value.extend(line);
        }
        is_more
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
