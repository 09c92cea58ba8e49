//! The rules of Snake. They know nothing of Leptos or the browser, so `cargo test` can run them.

use std::collections::VecDeque;

const FIRST_LENGTH: usize = 3;

/// Cells are numbered from 0 in reading order: cell 57 is in row 5 and column 7.
pub type Cell = usize;

/// How many columns to the right, and how many rows down.
pub type Direction = (isize, isize);
pub const RIGHT: Direction = (1, 0);
pub const LEFT: Direction = (-1, 0);
pub const UP: Direction = (0, -1);
pub const DOWN: Direction = (0, 1);

#[derive(Clone, Copy, PartialEq)]
pub struct Board {
    pub size: usize,
    pub wraps: bool,
    pub has_two_foods: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Ready,
    Running,
    Paused,
    Over,
    Won,
}

pub struct Game {
    pub state: State,
    pub board: Board,
    pub food: Vec<Cell>,
    pub snake: VecDeque<Cell>, // Head first.
    heading: Direction,
    turns: VecDeque<Direction>, // Each tick takes one, so two quick turns both count.
}

impl Board {
    /// The cell one step away, or `None` past the edge.
    fn next_cell(self, cell: Cell, (right, down): Direction) -> Option<Cell> {
        if self.wraps {
            let wrap =
                |place: usize, step| (place + self.size).saturating_add_signed(step) % self.size;
            return Some(wrap(cell / self.size, down) * self.size + wrap(cell % self.size, right));
        }
        let column = (cell % self.size).checked_add_signed(right)?;
        let row = (cell / self.size).checked_add_signed(down)?;
        if column < self.size && row < self.size { Some(row * self.size + column) } else { None }
    }
}

impl Game {
    pub fn new(board: Board) -> Self {
        // The first cell of the middle row.
        let tail = board.size / 2 * board.size;
        let mut food = vec![tail + board.size - 3];
        if board.has_two_foods {
            food.push(board.size + 1);
        }
        Self {
            state: State::Ready,
            board,
            food,
            snake: VecDeque::from([tail + 2, tail + 1, tail]),
            heading: RIGHT,
            turns: VecDeque::new(),
        }
    }

    pub fn score(&self) -> usize {
        self.snake.len() - FIRST_LENGTH
    }

    pub fn start(&mut self) {
        if !matches!(self.state, State::Running | State::Paused) {
            *self = Self::new(self.board);
            self.state = State::Running;
        }
    }

    pub fn pause_or_resume(&mut self) {
        self.state = match self.state {
            State::Running => State::Paused,
            State::Paused => State::Running,
            other => other,
        };
    }

    /// A snake turns only to its side: never straight on, and never back into its neck.
    pub fn steer(&mut self, turn: Direction) {
        if self.state != State::Running {
            return;
        }
        let last = self.turns.back().copied().unwrap_or(self.heading);
        if turn != last && turn != (-last.0, -last.1) && self.turns.len() < 3 {
            self.turns.push_back(turn);
        }
    }

    /// `random` chooses the next food, if this tick needs one.
    pub fn tick(&mut self, random: usize) {
        if self.state != State::Running {
            return;
        }
        if let Some(turn) = self.turns.pop_front() {
            self.heading = turn;
        }
        // The tail moves away in this same tick, so its cell is safe.
        let is_safe = |cell: &Cell| !self.snake.contains(cell) || self.snake.back() == Some(cell);
        let Some(head) = self.board.next_cell(self.snake[0], self.heading).filter(is_safe) else {
            self.state = State::Over;
            return;
        };
        self.snake.push_front(head);
        if self.food.contains(&head) {
            self.food.retain(|&cell| cell != head);
            self.food.extend(self.free_cell(random));
        } else {
            self.snake.pop_back();
        }
        if self.food.is_empty() {
            self.state = State::Won;
        }
    }

    /// One of the cells that have neither snake nor food, or `None` if there is none left.
    fn free_cell(&self, random: usize) -> Option<Cell> {
        let is_free = |cell: &Cell| !self.snake.contains(cell) && !self.food.contains(cell);
        let free: Vec<Cell> = (0..self.board.size.pow(2)).filter(is_free).collect();
        if free.is_empty() { None } else { Some(free[random % free.len()]) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: Board = Board { size: 10, wraps: true, has_two_foods: true };

    #[test]
    fn a_paused_snake_neither_moves_nor_turns() {
        let mut game = Game::new(BOARD);
        game.start();
        game.pause_or_resume();
        game.steer(UP);
        game.tick(0);
        game.pause_or_resume();
        game.tick(0);
        assert_eq!(game.snake[0], 53);
    }

    #[test]
    fn each_edge_leads_to_the_opposite_one() {
        for (from, direction, to) in [(2, UP, 92), (92, DOWN, 2), (50, LEFT, 59), (59, RIGHT, 50)] {
            assert_eq!(BOARD.next_cell(from, direction), Some(to));
        }
    }

    #[test]
    fn a_meal_leaves_the_other_food_where_it_is() {
        let mut game = Game { state: State::Running, food: vec![53, 0], ..Game::new(BOARD) };
        game.tick(0);
        assert_eq!(game.food, [0, 1]);
    }
}
