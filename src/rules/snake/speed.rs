//! How long the first tick lasts.

use std::fmt;
use std::str::FromStr;

use super::BadValue;

/// From 30 to 2000 ms a tick, or turn-based. The default is 180 ms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(Option<u16>);

impl Speed {
    /// One step a key press.
    pub const TURN: Self = Self(None);
    pub(super) const FASTEST: u16 = 30;
    const SLOWEST: u16 = 2000;

    /// `None` if `millis` is out of range.
    pub fn from_millis(millis: u16) -> Option<Self> {
        (Self::FASTEST..=Self::SLOWEST).contains(&millis).then_some(Self(Some(millis)))
    }

    /// `None` if turn-based.
    pub fn millis(self) -> Option<u32> {
        self.0.map(u32::from)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(Some(180))
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(millis) => millis.fmt(f),
            None => f.write_str("turn"),
        }
    }
}

impl FromStr for Speed {
    type Err = BadValue;

    /// Reads the `speed` option: `150` or `turn`.
    fn from_str(text: &str) -> Result<Self, BadValue> {
        if text.eq_ignore_ascii_case("turn") {
            return Ok(Self::TURN);
        }
        let speed = text.parse().ok().and_then(Self::from_millis);
        speed.ok_or(BadValue::new("30 … 2000 | turn"))
    }
}
