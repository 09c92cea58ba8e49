//! What a level's settings say.

use std::fmt;

use super::setting::{Setting, is_known};
use super::{LevelError, Problem, lines};
use crate::snake::{Cell, Modes, Size};

const MAX_NAME: usize = 80;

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
            if !is_known(&key) {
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
