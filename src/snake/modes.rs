//! Modes. Each is a small type that answers one question for the rules.

use super::{Cell, Direction, Ending, GameBox, Size, Speed};

/// A value that an option does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
#[non_exhaustive]
pub struct BadValue {
    /// The values that it does take.
    pub expected: &'static str,
}

impl BadValue {
    pub(crate) const fn new(expected: &'static str) -> Self {
        Self { expected }
    }
}

/// What lies beyond the border?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// A wall.
    #[default]
    Wall,
    /// The other side of the board.
    Wrap,
}

impl Edges {
    pub(super) fn next(self, size: Size, from: Cell, direction: Direction) -> Option<Cell> {
        let along = |place: u8, step: i8, side: u8| match place.wrapping_add_signed(step) {
            place if place < side => Some(place),
            _ if self == Self::Wall => None,
            _ => Some(if step > 0 { 0 } else { side - 1 }),
        };
        let (right, down) = direction.offset();
        let column = along(from.column, right, size.width())?;
        Some(Cell::new(column, along(from.row, down, size.height())?))
    }
}

/// How many foods lie on the board at once?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Foods {
    /// One.
    #[default]
    One,
    /// Three.
    Three,
    /// Five.
    Five,
}

impl Foods {
    pub(super) fn count(self) -> u32 {
        [1, 3, 5][self as usize]
    }
}

/// How long is a tick?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Always the same.
    #[default]
    Steady,
    /// Shorter as the score rises: half at 30 points, and never under a third.
    Rising,
}

impl Pace {
    pub(super) fn tick_ms(self, first: u32, score: u32) -> u32 {
        match self {
            Self::Steady => first,
            Self::Rising => (first * 30 / (30 + score.min(60))).max(Speed::FASTEST.into()),
        }
    }
}

/// What does a blocked snake do?
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnBlock {
    /// It dies.
    #[default]
    Die,
    /// It waits, and the game ends only when no move is left: peaceful mode.
    Wait,
}

impl OnBlock {
    pub(super) fn ending(self, crash: Ending) -> Option<Ending> {
        (self == Self::Die).then_some(crash)
    }

    pub(super) fn dead_end(self, game: &GameBox) -> Option<Ending> {
        (self == Self::Wait && game.safe_moves().next().is_none()).then_some(Ending::Trapped)
    }
}

/// One choice of each mode. The default is classic Snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modes {
    /// `edges`.
    pub edges: Edges,
    /// `foods`.
    pub foods: Foods,
    /// `speed-up`.
    pub pace: Pace,
    /// `peaceful`.
    pub on_block: OnBlock,
}

impl Modes {
    /// Each mode's name and values, as addresses, level headers and flags spell them.
    /// Codes store places in these lists, so both only ever grow at the end.
    #[doc(hidden)]
    pub const SPELLINGS: &[(&str, &str)] = &[
        ("edges", "wall | wrap"),
        ("foods", "1 | 3 | 5"),
        ("speed-up", "off | on"),
        ("peaceful", "off | on"),
    ];

    /// The place of each mode's value in its list.
    pub(super) fn choices(self) -> [u8; Self::SPELLINGS.len()] {
        [self.edges as u8, self.foods as u8, self.pace as u8, self.on_block as u8]
    }

    pub(super) fn choose(&mut self, mode: usize, value: usize) -> Option<()> {
        match mode {
            0 => self.edges = *[Edges::Wall, Edges::Wrap].get(value)?,
            1 => self.foods = *[Foods::One, Foods::Three, Foods::Five].get(value)?,
            2 => self.pace = *[Pace::Steady, Pace::Rising].get(value)?,
            3 => self.on_block = *[OnBlock::Die, OnBlock::Wait].get(value)?,
            _ => return None,
        }
        Some(())
    }

    /// Sets a mode by its spelling, such as `("edges", "wrap")`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), BadValue> {
        let mode = Self::SPELLINGS.iter().position(|&(known, _)| known == name);
        let mode = mode.ok_or(BadValue::new("the name of a mode"))?;
        let values = Self::SPELLINGS[mode].1;
        let place = words(values).position(|known| known.eq_ignore_ascii_case(value));
        place.and_then(|place| self.choose(mode, place)).ok_or(BadValue::new(values))
    }

    /// The name and value of each mode that differs from classic Snake.
    #[doc(hidden)]
    pub fn unusual(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let chosen = Self::SPELLINGS.iter().zip(self.choices()).filter(|&(_, place)| place > 0);
        chosen.filter_map(|(&(name, values), place)| Some((name, words(values).nth(place.into())?)))
    }
}

fn words(values: &str) -> impl Iterator<Item = &str> {
    values.split(' ').step_by(2)
}
