//! The rules of Minesweeper, in plain Rust.

pub const SIZE: usize = 9;
const CELLS: usize = SIZE * SIZE;
const MINES: usize = 10;

pub type Cell = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Ready,
    Playing,
    Lost,
    Won,
}

/// What the player sees in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Closed,
    Flag,
    /// With the number of mines that touch it.
    Open(usize),
    Mine,
}

/// All that is stored. The state, the numbers and the count of mines left follow from it.
#[derive(Default)]
pub struct Field {
    mines: Vec<Cell>,
    opened: Vec<Cell>,
    flags: Vec<Cell>,
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    (0..CELLS).filter(move |&other| {
        let rows_apart = (cell / SIZE).abs_diff(other / SIZE);
        let columns_apart = (cell % SIZE).abs_diff(other % SIZE);
        rows_apart.max(columns_apart) == 1
    })
}

impl Field {
    pub fn state(&self) -> State {
        if self.opened.is_empty() {
            State::Ready
        } else if self.mines.iter().any(|mine| self.opened.contains(mine)) {
            State::Lost
        } else if self.opened.len() + self.mines.len() == CELLS {
            State::Won
        } else {
            State::Playing
        }
    }

    pub fn mines_left(&self) -> isize {
        MINES as isize - self.flags.len() as isize
    }

    pub fn look(&self, cell: Cell) -> Look {
        if self.mines.contains(&cell) && self.state() == State::Lost {
            Look::Mine
        } else if self.opened.contains(&cell) {
            Look::Open(self.mines_around(cell))
        } else if self.flags.contains(&cell) {
            Look::Flag
        } else {
            Look::Closed
        }
    }

    /// The first cell is never a mine, since the mines are laid only then.
    pub fn open(&mut self, cell: Cell, random: impl Fn() -> usize) {
        if self.has_ended() || self.flags.contains(&cell) {
            return;
        }
        if self.mines.is_empty() {
            let mut free: Vec<Cell> = (0..CELLS).filter(|&other| other != cell).collect();
            for _ in 0..MINES {
                self.mines.push(free.remove(random() % free.len()));
            }
        }
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            if !self.opened.contains(&cell) && !self.flags.contains(&cell) {
                self.opened.push(cell);
                if !self.mines.contains(&cell) && self.mines_around(cell) == 0 {
                    waiting.extend(neighbours(cell));
                }
            }
        }
    }

    pub fn toggle_flag(&mut self, cell: Cell) {
        if self.has_ended() || self.opened.contains(&cell) {
            return;
        }
        if self.flags.contains(&cell) {
            self.flags.retain(|&flag| flag != cell);
        } else {
            self.flags.push(cell);
        }
    }

    fn has_ended(&self) -> bool {
        matches!(self.state(), State::Lost | State::Won)
    }

    fn mines_around(&self, cell: Cell) -> usize {
        neighbours(cell).filter(|other| self.mines.contains(other)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_mines(mines: &[Cell]) -> Field {
        Field { mines: mines.to_vec(), ..Field::default() }
    }

    #[test]
    fn the_first_cell_is_safe() {
        let mut field = Field::default();
        field.open(0, || 0);
        assert_eq!(field.state(), State::Playing);
        assert_eq!(field.mines.len(), MINES);
    }

    #[test]
    fn a_number_does_not_count_across_the_edge() {
        let mut field = with_mines(&[8, 10]);
        field.open(9, || 0);
        assert_eq!(field.look(9), Look::Open(1));
    }

    #[test]
    fn an_empty_cell_opens_those_around_it() {
        let mut field = with_mines(&[0]);
        field.open(80, || 0);
        assert_eq!(field.state(), State::Won);
    }
}
