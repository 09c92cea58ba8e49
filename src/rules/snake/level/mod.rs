//! Levels: a drawing of the board, and a few settings above it.

mod blanks;
mod body;
mod code;
mod error;
mod goal;
mod header;
mod lines;
mod marks;
mod parse;
mod setting;
mod sheet;
mod upgrade;

use std::fmt;

pub use error::{LevelError, Place, Problem};
pub use lines::Mark;
pub use marks::known_mark;
pub use sheet::Sheet;
pub use upgrade::upgrade;

use super::food_list::{FoodList, PlannedFood};
use super::{Board, Cell, CellSet, Direction, Edges, Modes, Node, Size, Snake};
use crate::rules::engine::decode;
use header::Header;

/// A board, a start and its food. Read one with [`str::parse`]; print one to get its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    header: Header,
    size: Size,
    /// One of `marks::MARKS` a cell, in reading order.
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
        if bytes.len() > Self::MAX_BYTES {
            return Err(Problem::TooLarge.into());
        }
        decode(bytes).parse()
    }

    /// The length at which the snake stops growing, if there is one.
    pub fn cap(&self) -> Option<u16> {
        self.header.max_length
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

    /// The `goal` setting: the score that wins.
    pub fn goal(&self) -> Option<u32> {
        self.header.goal
    }

    /// The seed to play it on, unless the player asks for another.
    pub fn seed(&self) -> Option<u32> {
        self.header.seed
    }

    /// The most ticks in which a win earns three stars, and two.
    pub fn par(&self) -> Option<[u32; 2]> {
        self.header.par
    }

    pub(super) fn board(&self, edges: Edges) -> Board {
        Board::new(self.size, edges, self.walls(), self.start())
    }

    pub(super) fn planned_food(&self) -> PlannedFood {
        PlannedFood { drawn: self.marked(b'f'), list: FoodList::of(self.food_list()) }
    }

    pub(super) fn snake(&self) -> Snake {
        Snake::new(&self.body, self.header.max_length.map_or(usize::MAX, usize::from))
    }

    fn marked(&self, wanted: u8) -> CellSet {
        let cells = self.size.cells().zip(&self.marks);
        CellSet::of(cells.filter_map(|(cell, &mark)| (mark == wanted).then_some(cell)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut header = self.header.clone();
        // A name needs quotes if it would lose a part without them, such as its `# 2`.
        let read_back = Sheet::scan(&format!("name: {}", header.name)).value_of("name");
        if read_back.as_ref() != Some(&header.name) {
            header.name = lines::quote(&header.name);
        }
        write!(f, "{header}{}", drawing(&self.marks, self.size))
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
