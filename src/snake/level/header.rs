//! The `key: value` lines of a level.

use std::fmt;

use super::{LevelError, Mark, Place, Problem, lines};
use crate::snake::{Cell, Modes, Size};

const KEYS: [&str; 3] = ["name", "food", "max-length"];
const MAX_NAME: usize = 80;
const MAX_FOOD: usize = 4096;

/// One `key: value` line.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Setting {
    pub key: String,
    key_place: Place,
    value: Vec<Mark>,
    /// Of the value.
    pub place: Place,
}

fn known_keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().chain(Modes::SPELLINGS.iter().map(|&(name, _)| name))
}

/// The line as a setting, misspelled ones included. "Level 1: Pillars" is a title instead.
pub(super) fn setting(line: &[Mark]) -> Option<Setting> {
    let line = lines::trim(line);
    let colon = line.iter().position(|mark| matches!(mark.letter, ':' | '：'));
    let colon = colon.or_else(|| in_place_of_colon(line))?;
    let typed = lines::trim_by(&line[..colon], |letter| letter == '=' || letter.is_whitespace());
    let value = lines::trim(&line[colon + 1..]);
    let plain = |mark: &Mark| match mark.letter {
        '_' | ' ' => '-',
        letter => letter.to_ascii_lowercase(),
    };
    let key: String = typed.iter().map(plain).collect();
    let place = value.first().unwrap_or(&line[colon]).place;
    let is_word = typed.iter().all(|mark| mark.letter.is_ascii_lowercase() || mark.letter == '-');
    let is_row = typed.iter().all(|mark| super::sheet::known_mark(mark.letter).is_some());
    let is_code = value.is_empty() || value.iter().any(|mark| matches!(mark.letter, '[' | '='));
    let is_near = |known: &str| key.starts_with(&known[..3]) && key.len() <= known.len() + 1;
    let meant = known_keys().any(is_near) || is_word && !is_row && !is_code;
    let key_place = typed.first()?.place;
    meant.then(|| Setting { key, key_place, value: value.to_vec(), place })
}

/// The gap in `edges = wrap` or `max-length 8`, which as titles would be dropped without a word.
fn in_place_of_colon(line: &[Mark]) -> Option<usize> {
    let is_gap = |mark: &Mark| mark.letter == '=' || mark.letter.is_whitespace();
    let gap = line.iter().position(is_gap)?;
    let start = gap + line[gap..].iter().position(|mark| !is_gap(mark))?;
    let (key, value) = (lines::spell(&line[..gap]), lines::spell(&line[start..]));
    let is_number = line[start].letter.is_ascii_digit() && known_keys().any(|known| known == key);
    (is_number || Modes::default().set(&key, &value).is_ok()).then_some(start - 1)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Header {
    pub name: String,
    pub modes: Modes,
    pub food: Vec<Cell>,
    pub max_length: Option<u16>,
}

impl Header {
    pub fn read(settings: &[Setting]) -> Result<Self, LevelError> {
        let mut header = Self::default();
        for (index, setting) in settings.iter().enumerate() {
            let key = setting.key.clone();
            if !known_keys().any(|known| known == key) {
                return Err(Problem::UnknownSetting(key).at(setting.key_place));
            }
            if settings[..index].iter().any(|earlier| earlier.key == key) {
                return Err(Problem::RepeatedSetting(key).at(setting.key_place));
            }
            header.set(setting)?;
        }
        Ok(header)
    }

    fn set(&mut self, setting: &Setting) -> Result<(), LevelError> {
        let value = lines::spell(&setting.value);
        match setting.key.as_str() {
            "name" if value.contains('\u{fffd}') => return Err(Problem::NotText.at(setting.place)),
            "name" if setting.value.len() > MAX_NAME || value.contains(char::is_control) => {
                return Err(setting.refuse("up to 80 printable characters", setting.place));
            }
            "name" => self.name = value,
            "food" => self.food = setting.cells()?.into_iter().map(|(cell, _)| cell).collect(),
            "max-length" => {
                let most = u16::from(Size::MAX).pow(2);
                let length = value.parse().ok().filter(|length| (1..=most).contains(length));
                self.max_length = Some(length.ok_or(setting.refuse("1 … 4096", setting.place))?);
            }
            mode => {
                let set = self.modes.set(mode, &value);
                set.map_err(|bad| setting.refuse(bad.expected, setting.place))?;
            }
        }
        Ok(())
    }
}

impl Setting {
    fn refuse(&self, expected: &'static str, place: Place) -> LevelError {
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

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.name.is_empty() {
            writeln!(f, "name: {}", self.name)?;
        }
        for (name, value) in self.modes.unusual() {
            writeln!(f, "{name}: {value}")?;
        }
        if !self.food.is_empty() {
            f.write_str("food:")?;
            self.food.iter().try_for_each(|cell| write!(f, " {cell}"))?;
            f.write_str("\n")?;
        }
        self.max_length.map_or(Ok(()), |length| writeln!(f, "max-length: {length}"))
    }
}
