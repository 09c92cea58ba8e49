//! The options that say how the player steers.

use super::values::one_of;
use crate::rules::snake::Direction;

pub const CONTROL_NAMES: [&str; 4] = ["pad", "steering", "swipe", "keys"];
pub const PADS: [&str; 3] = ["auto", "on", "off"];
pub const STEERINGS: [&str; 2] = ["absolute", "relative"];
/// How many pixels a finger travels before it has turned.
pub const SWIPES: [(&str, u8); 3] = [("short", 10), ("normal", 18), ("long", 40)];
/// The order in which `keys` names its four.
pub const KEY_ORDER: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
/// These start and pause a game, or belong to the browser.
const TAKEN_KEYS: [&str; 6] = ["Space", "Enter", "KeyP", "KeyR", "Tab", "Escape"];

#[derive(Clone, Debug, PartialEq)]
pub struct ControlOptions {
    pub pad: &'static str,
    /// Whether Left and Right turn the snake to its own left and right.
    pub is_relative: bool,
    pub swipe: (&'static str, u8),
    /// None, or one for each of [`KEY_ORDER`].
    pub keys: Vec<String>,
}

impl Default for ControlOptions {
    fn default() -> Self {
        Self { pad: PADS[0], is_relative: false, swipe: SWIPES[1], keys: Vec::new() }
    }
}

impl ControlOptions {
    /// An error says what was expected.
    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name {
            "pad" => self.pad = PADS[one_of(value, PADS.to_vec())?],
            "steering" => self.is_relative = one_of(value, STEERINGS.to_vec())? == 1,
            "swipe" => self.swipe = SWIPES[one_of(value, SWIPES.map(|swipe| swipe.0).to_vec())?],
            _ => self.keys = read_keys(value).ok_or("KeyI-KeyJ-KeyK-KeyL")?,
        }
        Ok(())
    }

    /// The direction that the player has given this key.
    pub fn own_key(&self, key: &str) -> Option<Direction> {
        self.keys.iter().position(|own| own == key).map(|place| KEY_ORDER[place])
    }
}

fn read_keys(value: &str) -> Option<Vec<String>> {
    let mut keys = Vec::new();
    for key in value.split('-') {
        if !is_free(key, &keys) {
            return None;
        }
        keys.push(key.to_owned());
    }
    (keys.len() == KEY_ORDER.len()).then_some(keys)
}

/// Whether a key can join those that have been chosen. Its name is spelled like `KeyI` or `Digit4`.
pub fn is_free(key: &str, chosen: &[String]) -> bool {
    let is_name = key.len() > 1
        && key.starts_with(|first: char| first.is_ascii_uppercase())
        && key.bytes().all(|letter| letter.is_ascii_alphanumeric());
    let is_modifier = ["Control", "Alt", "Meta"].iter().any(|modifier| key.starts_with(modifier));
    is_name
        && !is_modifier
        && !TAKEN_KEYS.contains(&key)
        && !chosen.iter().any(|other| other == key)
}
