//! The game: five rows, how far they have slid, and the tick that moves them.

use super::row::ROWS;
use super::{COLUMNS, Ending, Event, Mode, ROW, Row, Setup};
use crate::rules::engine::{Game, Random, Status};

/// What the player does in one millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Nothing.
    Wait,
    /// Taps a tile. A tap off the board does nothing.
    Tap {
        /// 0 is the lowest row in view.
        row: u8,
        /// 0 is the leftmost.
        column: u8,
    },
}

/// A game of Don't Tap the White Tile. Play it through [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    mode: Mode,
    random: Random,
    /// Lowest first.
    rows: [Row; ROWS as usize],
    slid: u32,
    score: u32,
    ticks: u32,
    elapsed: u32,
    ending: Option<Ending>,
}

impl Game for Tiles {
    type Setup = Setup;
    type Move = Move;
    type Event = Event;

    fn new(setup: &Setup) -> Self {
        let mut random = Random::new(setup.seed);
        let rows = std::array::from_fn(|number| random_row(&mut random, number as u32));
        Self {
            mode: setup.mode,
            random,
            rows,
            slid: 0,
            score: 0,
            ticks: 0,
            elapsed: 0,
            ending: None,
        }
    }

    // excerpt: step
    fn step(&mut self, chosen: Move) -> Event {
        if self.ending.is_some() {
            return Event::Nothing;
        }
        self.ticks = self.ticks.saturating_add(1);
        let hit = match chosen {
            Move::Tap { row, column } => self.tap(row, column),
            Move::Wait => false,
        };
        // Nothing moves, and no time counts, before the first hit.
        if self.score > 0 && self.ending.is_none() {
            self.elapsed += 1;
            self.slide();
        }
        if self.ending.is_some() {
            return Event::Mistake;
        }
        self.ending = self.mode.win(self.score, self.elapsed);
        if hit { Event::Hit } else { Event::Nothing }
    }

    fn status(&self) -> Status {
        match self.ending {
            None => Status::Running,
            Some(Ending::White { .. } | Ending::Missed) => Status::Over,
            Some(Ending::Finished | Ending::TimeUp) => Status::Won,
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn ticks(&self) -> u32 {
        self.ticks
    }

    fn tick_ms(&self) -> Option<u32> {
        (self.score > 0).then_some(1)
    }
}

fn random_row(random: &mut Random, number: u32) -> Row {
    Row { number, black: random.below(COLUMNS.into()) as u8 }
}

impl Tiles {
    /// Whether the tap hit the lowest black tile.
    fn tap(&mut self, row: u8, column: u8) -> bool {
        let in_view = column < COLUMNS && (row < ROWS - 1 || self.slid > 0);
        let Some(row) = self.rows().nth(row.into()).filter(|_| in_view) else { return false };
        if column != row.black {
            self.ending = Some(Ending::White { row: row.number, column });
        }
        let hit = column == row.black && row.number == self.score;
        self.score += u32::from(hit);
        hit
    }

    fn slide(&mut self) {
        let gap = (self.rows_hit() * ROW).saturating_sub(self.slid);
        self.slid += self.mode.slide(self.score, gap);
        if self.slid < ROW {
            return;
        }
        if self.rows_hit() == 0 {
            (self.slid, self.ending) = (0, Some(Ending::Missed));
            return;
        }
        self.slid -= ROW;
        self.rows[0] = random_row(&mut self.random, self.rows[0].number + u32::from(ROWS));
        self.rows.rotate_left(1);
    }

    /// How many of the rows in view have been hit.
    fn rows_hit(&self) -> u32 {
        self.score - self.rows[0].number
    }

    /// The move that taps a column of the row with this number.
    pub fn tap_at(&self, number: u32, column: u8) -> Move {
        let row = self.rows().position(|row| row.number == number);
        row.map_or(Move::Wait, |row| Move::Tap { row: row as u8, column })
    }

    /// The rows in view and the one entering, lowest first.
    pub fn rows(&self) -> impl Iterator<Item = Row> + '_ {
        self.rows.into_iter().filter(|row| self.mode.rows().is_none_or(|rows| row.number < rows))
    }

    /// How much of the lowest row has slid out of view, below [`ROW`].
    pub fn slid(&self) -> u32 {
        self.slid
    }

    /// Milliseconds since the first hit.
    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// The way it is played.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Why the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }
}
