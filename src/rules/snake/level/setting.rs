//! Tells a setting from a title or a row. One rule serves every setting: a line that gives its
//! name a value is that setting, whatever stands between and around the two.

use super::blanks::is_separator;
use super::lines::is_quote;
use super::marks::known_mark;
use super::{LevelError, Mark, Place, Problem, lines};
use crate::rules::snake::{Cell, Modes};

const KEYS: [&str; 6] = ["name", "food", "max-length", "goal", "seed", "par"];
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

fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().chain(Modes::SPELLINGS.iter().map(|&(name, _)| name))
}

pub(super) fn is_known(key: &str) -> bool {
    keys().any(|known| known == key)
}

/// Whether `key` is a setting's name, but for one slip after its first letter.
/// A slip in three letters makes another word, as `par` becomes "Part".
fn is_near(key: &str) -> bool {
    let is_alike = |known: &&str| known.len() > 3 && key.starts_with(&known[..1]);
    key.len() <= LONGEST_KEY
        && keys().filter(is_alike).any(|known| strsim::osa_distance(key, known) <= 1)
}

/// A Chinese keyboard types `：`, `，` and `５` for `:`, `,` and `5`.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        '、' => ',',
        _ => letter,
    }
}

/// `Max length` and `MAX_LENGTH` are both `max-length`.
pub(super) fn plain(typed: &[Mark]) -> String {
    let letters: String = typed.iter().map(|mark| narrow(mark.letter)).collect();
    letters.to_ascii_lowercase().replace(['_', ' '], "-")
}

fn is_sign(letter: char) -> bool {
    matches!(narrow(letter), ':' | '=')
}

fn is_padding(letter: char) -> bool {
    letter.is_whitespace() || is_quote(letter) || ",;:=*|–—".contains(narrow(letter))
}

fn is_gap(letter: char) -> bool {
    lines::is_packaging(narrow(letter))
}

fn is_number(value: &[Mark]) -> bool {
    let bare = lines::trim_by(value, |letter| is_gap(letter) || letter == '-');
    bare.first().is_some_and(|first| narrow(first.letter).is_ascii_digit())
}

/// Whether this is a word such as `on` or `wrap`, and not the rest of a title.
pub(super) fn is_choice(value: &[Mark]) -> bool {
    let word = plain(value.split(|mark| is_quote(mark.letter)).next().unwrap_or(value));
    let mut choices = Modes::SPELLINGS.iter().flat_map(|&(_, values)| Modes::words(values));
    let is_like =
        |known: &str| word.strip_prefix(known).is_some_and(|more| more.len() < known.len() / 2);
    on_or_off(&word).is_some() || choices.any(is_like)
}

/// The other ways to say `on` and `off`.
pub(super) fn on_or_off(word: &str) -> Option<&'static str> {
    match word {
        "yes" | "true" => Some("on"),
        "no" | "false" => Some("off"),
        _ => None,
    }
}

/// A line taken apart as if it were a setting.
pub(super) struct Parts<'a> {
    /// Whether anything but a dash or a quote stands before the key.
    has_bullet: bool,
    key: &'a [Mark],
    /// A colon, an equals sign, or a spreadsheet's separator.
    sign: Option<Mark>,
    pub value: &'a [Mark],
}

impl<'a> Parts<'a> {
    /// The key ends with its spreadsheet cell, at the first sign, or else after a setting's name.
    pub fn of(line: &'a [Mark]) -> Option<Self> {
        let start =
            line.iter().position(|mark| mark.letter.is_alphanumeric() || mark.letter == '{')?;
        let (bullet, line) = line.split_at(start);
        let ends_word = |&end: &usize| line.get(end).is_none_or(|mark| is_padding(mark.letter));
        let ends = (1..=line.len().min(LONGEST_KEY)).filter(ends_word);
        // A spreadsheet puts no space before or after its separator.
        let ends_cell = |&end: &usize| {
            let key = lines::trim_by(&line[..end], |letter| is_sign(letter) || is_quote(letter));
            let is_tight = line.get(end + 1).is_some_and(|next| next.letter != ' ');
            is_tight && is_separator(line[end].letter) && is_known(&plain(key))
        };
        let cell = ends.clone().find(ends_cell);
        let sign = cell.or_else(|| line.iter().position(|mark| is_sign(mark.letter)));
        let after = |test: fn(&str) -> bool| ends.clone().find(|&end| test(&plain(&line[..end])));
        let end = sign.or_else(|| after(is_known)).or_else(|| after(is_near))?;
        let key = lines::trim_by(&line[..end], is_padding);
        let rest = match line.get(end + 1..).unwrap_or_default() {
            [Mark { letter: '-', .. }, Mark { letter: ' ', .. }, rest @ ..] if sign.is_none() => {
                rest
            }
            rest => rest,
        };
        // A name may begin and end with anything, unless it stands in a cell or in source code.
        let is_name = plain(key) == "name"
            && sign != cell
            && !bullet.iter().any(|mark| is_quote(mark.letter));
        Some(Self {
            has_bullet: bullet
                .iter()
                .any(|mark| !lines::is_packaging(mark.letter) && mark.letter != '-'),
            key,
            sign: sign.map(|index| line[index]),
            value: if is_name { lines::trim(rest) } else { lines::trim_by(rest, is_padding) },
        })
    }

    pub fn has_colon(&self) -> bool {
        self.sign.is_some_and(|sign| narrow(sign.letter) == ':')
    }

    /// Whether the key is typed as the manual has it, which a title seldom is.
    pub fn is_lower(&self) -> bool {
        lines::spell(self.key) == plain(self.key) && !self.has_bullet
    }

    /// Whether the line may be source code, such as `map = [`.
    pub fn is_code(&self) -> bool {
        self.value.is_empty() || self.value.iter().any(|mark| "[=".contains(mark.letter))
    }

    /// The key that it sets, known or not. `None` for a title, a row or source code.
    fn setting(&self) -> Option<String> {
        let key = plain(self.key);
        if is_known(&key) {
            return self.sets(&key).then_some(key);
        }
        self.last_word(&key).or_else(|| self.is_mistake(&key).then_some(key))
    }

    /// With no sign a line may be a title: "Food for thought", "Dark 2" or "peaceful garden".
    fn sets(&self, key: &str) -> bool {
        let is_assigned = self.has_colon() || self.sign.is_some() && !self.is_code();
        let is_meant = if Modes::SPELLINGS.contains(&(key, "off | on")) {
            self.sign.is_none() && self.is_lower() && self.value.len() <= "off".len()
        } else {
            self.is_lower() || is_number(self.value)
        };
        is_assigned || is_choice(self.value) || is_meant
    }

    /// "const goal = 5" and "2. food: 1,1" hold a setting, and "Fast food: 2" is a title.
    fn last_word(&self, key: &str) -> Option<String> {
        let is_last = |known: &&str| {
            key.strip_suffix(known).is_some_and(|before| !before.ends_with(char::is_alphabetic))
        };
        let is_title = self.key.first()?.letter.is_uppercase();
        let has_value = is_choice(self.value) || is_number(self.value) && !is_title;
        keys().find(is_last).filter(|_| has_value).map(String::from)
    }

    /// "colour: red", "Wrap: on" and "Gaol: 9" are meant as settings. "Author: Ana" is not,
    /// and nor is "Portal 2": with no colon, only a long name is taken for a misspelt one.
    fn is_mistake(&self, key: &str) -> bool {
        let is_word = key.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-');
        let is_row = key.chars().all(|letter| known_mark(letter).is_some());
        let (is_choice, has_colon) = (is_choice(self.value), self.has_colon());
        let is_unknown = is_choice || self.is_lower() && !self.is_code();
        let is_misspelt = is_choice || is_number(self.value) && (has_colon || key.len() > 7);
        let is_key = is_word && !is_row || is_near(key);
        has_colon && is_key && is_unknown || is_near(key) && is_misspelt
    }
}

impl Setting {
    /// A line without its comments as a setting, misspelt ones included. A value in quotes may
    /// hold what looks like a comment, so that is read from the `whole` line.
    pub fn read(line: &[Mark], whole: &[Mark]) -> Option<Self> {
        let parts = Parts::of(line)?;
        let key = parts.setting()?;
        let quoted = parts.sign.and_then(|sign| lines::quoted(&whole[sign.place.column..]));
        let value = quoted.unwrap_or_else(|| parts.value.to_vec());
        let place = value.first().or(lines::trim(line).last())?.place;
        Some(Self { key, key_place: parts.key.first()?.place, value, place })
    }

    /// Takes a line of numbers as more of a food list that an editor has wrapped.
    pub fn take_more(&mut self, line: &[Mark]) -> bool {
        let line = lines::trim_by(line, is_padding);
        let is_more = self.key == "food"
            && is_number(line)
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

    /// The value without the brackets, quotes and commas around and between its words.
    pub fn words(&self) -> Vec<&[Mark]> {
        self.value.split(|mark| is_gap(mark.letter)).filter(|word| !word.is_empty()).collect()
    }

    /// The value as `column,row` pairs, each with its place.
    pub fn cells(&self) -> Result<Vec<(Cell, Place)>, LevelError> {
        let refuse = |place| self.refuse("1 to 4096 cells, such as 5,1 1,2", place);
        let words = self.words();
        if words.is_empty() || words.len() > 2 * MAX_FOOD {
            return Err(refuse(self.place));
        }
        let number = |word: &[Mark]| plain(word).parse().map_err(|_| refuse(word[0].place));
        let cell = |pair: &[&[Mark]]| match *pair {
            [column, row] => Ok((Cell::new(number(column)?, number(row)?), column[0].place)),
            _ => Err(refuse(pair[0][0].place)),
        };
        words.chunks(2).map(cell).collect()
    }
}
