//! What a level's settings say.

use std::fmt;

use super::setting::{Setting, is_known, on_or_off, plain};
use super::{LevelError, Problem, lines};
use crate::rules::snake::{Cell, Modes, Size};

const MAX_NAME: usize = 80;
const MAX_GOAL: u32 = 9999;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Header {
    pub name: String,
    pub modes: Modes,
    pub food: Vec<Cell>,
    pub max_length: Option<u16>,
    pub goal: Option<u32>,
    pub seed: Option<u32>,
    /// The lower first.
    pub par: Option<[u32; 2]>,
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
        let name = lines::spell(&setting.value);
        let value = setting.words().into_iter().map(plain).collect::<Vec<_>>().join(" ");
        let refuse = |expected| setting.refuse(expected, setting.place);
        match setting.key.as_str() {
            "name" if name.contains('\u{fffd}') => return Err(Problem::NotText.at(setting.place)),
            "name" if setting.value.len() > MAX_NAME || name.contains(char::is_control) => {
                return Err(refuse("up to 80 printable characters"));
            }
            "name" => self.name = name,
            "food" => self.food = setting.cells()?.into_iter().map(|(cell, _)| cell).collect(),
            "max-length" => {
                let most = u32::from(Size::MAX).pow(2);
                self.max_length = Some(number(&value, 1, most).ok_or(refuse("1 … 4096"))? as u16);
            }
            "goal" => self.goal = Some(number(&value, 1, MAX_GOAL).ok_or(refuse("1 … 9999"))?),
            "seed" => {
                self.seed = Some(number(&value, 0, u32::MAX).ok_or(refuse("0 … 4294967295"))?)
            }
            "par" => {
                self.par = Some(par(&value).ok_or(refuse("two numbers of steps, such as 150 200"))?)
            }
            mode => {
                let choice = on_or_off(&value).unwrap_or(&value);
                self.modes.set(mode, choice).map_err(|bad| refuse(bad.expected))?;
            }
        }
        Ok(())
    }
}

fn number(text: &str, least: u32, most: u32) -> Option<u32> {
    text.parse().ok().filter(|number| (least..=most).contains(number))
}

fn par(text: &str) -> Option<[u32; 2]> {
    let mut figures = text.split([' ', '/', '-', '–']).filter(|word| !word.is_empty());
    let mut next = || number(figures.next()?, 1, u32::MAX);
    let (one, other) = (next()?, next()?);
    figures.next().is_none().then_some([one.min(other), one.max(other)])
}

/// As a code holds it, where a name needs no quotes.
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
        let max_length = self.max_length.map(u32::from);
        for (name, number) in [("max-length", max_length), ("goal", self.goal), ("seed", self.seed)]
        {
            if let Some(number) = number {
                writeln!(f, "{name}: {number}")?;
            }
        }
        self.par.map_or(Ok(()), |[fast, fair]| writeln!(f, "par: {fast} {fair}"))
    }
}
