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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Ready,
    Running,
    Over,
    Won,
}

pub struct Game {
    pub state: State,
    pub board: Board,
    pub food: Option<Cell>,
    pub snake: VecDeque<Cell>, // Head first.
    heading: Direction,
    turns: VecDeque<Direction>, // Each tick takes one, so two quick turns both count.
}

impl Board {
    /// The cell one step away, or `None` past the edge.
    fn next_cell(self, cell: Cell, (right, down): Direction) -> Option<Cell> {
        let column = (cell % self.size).checked_add_signed(right)?;
        let row = (cell / self.size).checked_add_signed(down)?;
        if column < self.size && row < self.size { Some(row * self.size + column) } else { None }
    }

    /// One of the cells that the snake is not on, or `None` if there is none left.
    fn free_cell(self, snake: &VecDeque<Cell>, random: usize) -> Option<Cell> {
        let free: Vec<Cell> = (0..self.size.pow(2)).filter(|cell| !snake.contains(cell)).collect();
        if free.is_empty() { None } else { Some(free[random % free.len()]) }
    }
}

impl Game {
    pub fn new() -> Self {
        Self {
            state: State::Ready,
            board: Board { size: 10 },
            food: Some(57),
            snake: VecDeque::from([52, 51, 50]),
            heading: RIGHT,
            turns: VecDeque::new(),
        }
    }

    pub fn score(&self) -> usize {
        self.snake.len() - FIRST_LENGTH
    }

    pub fn start(&mut self) {
        if self.state != State::Running {
            *self = Self::new();
            self.state = State::Running;
        }
    }

    /// A snake turns only to its side: never straight on, and never back into its neck.
    pub fn steer(&mut self, turn: Direction) {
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
        if self.food == Some(head) {
            self.food = self.board.free_cell(&self.snake, random);
        } else {
            self.snake.pop_back();
        }
        if self.food.is_none() {
            self.state = State::Won;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn running(snake: &[Cell]) -> Game {
        Game { state: State::Running, snake: snake.iter().copied().collect(), ..Game::new() }
    }

    #[test]
    fn a_meal_grows_the_snake_and_moves_the_food() {
        let mut game = running(&[56, 55, 54]);
        game.tick(0);
        assert_eq!(game.snake, [57, 56, 55, 54]);
        assert_eq!(game.food, Some(0));
    }

    #[test]
    fn the_edge_ends_the_game() {
        let mut game = running(&[59, 58, 57]);
        game.tick(0);
        assert_eq!(game.state, State::Over);
    }

    #[test]
    fn two_quick_turns_take_a_tick_each() {
        let mut game = running(&[52, 51, 50]);
        game.steer(UP);
        game.steer(LEFT);
        game.tick(0);
        game.tick(0);
        assert_eq!(game.snake, [41, 42, 52]);
    }
}
