//! Levels: a drawing of the board, and a few settings above it.

mod body;
mod code;
mod encoding;
mod error;
mod header;
mod lines;
mod parse;
mod setting;
mod sheet;

use std::fmt;

pub use encoding::{decode, text_of};
pub use error::{LevelError, Place, Problem};
pub use lines::Mark;
pub use sheet::Sheet;

use super::{Cell, CellSet, Direction, Modes, Node, Size, Snake};
use header::Header;

/// Free cell, wall, start, head, body, food. Codes store places in this list.
const MARKS: &[u8] = b".xpcsf";

/// A board, a start and its food. Read one with [`str::parse`]; print one to get its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    header: Header,
    size: Size,
    /// One of `MARKS` a cell, in reading order.
    marks: Vec<u8>,
    /// The snake at the start, head first.
    body: Vec<Node>,
}

impl Level {
    /// The largest level file, in bytes.
    pub const MAX_BYTES: usize = 64 << 10;

    // excerpt: open
    /// A board with no walls. The snake is 3 long and heads right in the middle row.
    pub fn open(size: Size) -> Self {
        let row = size.height() / 2;
        let first = usize::from(row) * usize::from(size.width());
        let mut marks = vec![b'.'; size.area()];
        marks[first..first + 3].copy_from_slice(b"ssc");
        let node = |column| Node { cell: Cell::new(column, row), entered: Direction::Right };
        let body = vec![node(2), node(1), node(0)];
        Self { header: Header::default(), size, marks, body }
    }

    /// Reads a level file as it was saved, in UTF-8 or UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        decode(bytes)?.parse()
    }

    /// The `name` setting; empty if there is none.
    pub fn name(&self) -> &str {
        &self.header.name
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The modes that the level asks for.
    pub fn modes(&self) -> Modes {
        self.header.modes
    }

    /// Where the head starts.
    pub fn start(&self) -> Cell {
        self.body[0].cell
    }

    /// The wall cells.
    pub fn walls(&self) -> CellSet {
        self.marked(b'x')
    }

    /// The `food` setting; empty if food is random.
    pub fn food_list(&self) -> &[Cell] {
        &self.header.food
    }

    pub(super) fn drawn_food(&self) -> CellSet {
        self.marked(b'f')
    }

    pub(super) fn snake(&self) -> Snake {
        Snake::new(&self.body, self.header.max_length)
    }

    fn marked(&self, wanted: u8) -> CellSet {
        let cells = self.size.cells().zip(&self.marks);
        CellSet::of(cells.filter_map(|(cell, &mark)| (mark == wanted).then_some(cell)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.header, drawing(&self.marks, self.size))
    }
}

fn drawing(marks: &[u8], size: Size) -> String {
    let mut text = String::new();
    for row in marks.chunks(size.width().into()) {
        text.extend(row.iter().map(|&mark| char::from(mark)));
        text.push('\n');
    }
    text
}
