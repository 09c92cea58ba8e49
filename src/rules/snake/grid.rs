//! Cells, directions and board sizes.

use std::fmt;
use std::str::FromStr;

use super::BadValue;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From the left.
    pub column: u8,
    /// From the top.
    pub row: u8,
}

impl Cell {
    /// How far another cell is, by rows and columns, without crossing an edge.
    #[doc(hidden)]
    pub fn steps_to(self, other: Self) -> u8 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }

    /// The cell at `column,row`.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

/// A way to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
    /// Towards column 0.
    Left,
    /// Towards row 0.
    Up,
}

impl Direction {
    /// Clockwise from right.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// Where an arrow leads when it is read from the snake's own view: Up is straight on, and Down nowhere.
    pub fn turned(self, arrow: Self) -> Option<Self> {
        let quarters = match arrow {
            Self::Up => 0,
            Self::Right => 1,
            Self::Down => return None,
            Self::Left => 3,
        };
        Some(Self::ALL[(self as usize + quarters) % 4])
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
        }
    }

    /// What one step adds to the column and to the row.
    pub(crate) fn offset(self) -> (i8, i8) {
        match self {
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
        }
    }

    /// `right`, `down`, `left` or `up`.
    pub fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }
}

/// A board's width and height, each from 3 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// 10×10.
    pub const CLASSIC: Self = Self { width: 10, height: 10 };
    /// The shortest side of a drawn level. The `size` option starts one higher.
    pub const MIN: u8 = 3;
    /// The longest side.
    pub const MAX: u8 = 64;

    /// `None` if a side is out of range.
    pub fn new(width: u8, height: u8) -> Option<Self> {
        let fits = |side| (Self::MIN..=Self::MAX).contains(&side);
        (fits(width) && fits(height)).then_some(Self { width, height })
    }

    /// The number of columns.
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let width = usize::from(self.width);
        (0..self.area()).map(move |index| Cell::new((index % width) as u8, (index / width) as u8))
    }

    /// A cell's place in reading order; `None` if it is off the board.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let index = usize::from(cell.row) * usize::from(self.width) + usize::from(cell.column);
        (cell.column < self.width && cell.row < self.height).then_some(index)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = BadValue;

    /// Reads the `size` option, such as `20x20`.
    fn from_str(text: &str) -> Result<Self, BadValue> {
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > Self::MIN);
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Self::new(side(width)?, side(height)?))
            .ok_or(BadValue::new("4x4 … 64x64"))
    }
}
