//! Where the rules meet the components: the signals, and what a tick writes to them.

use super::cells::CellSignals;
use super::creature::{Piece, Step};
use super::game_box::Ground;
// `Snake` is here the struct of the rules, and not the component.
use crate::rules::snake::{Board, CellSet, Event, Snake};

// excerpt: signals
/// What a game of Snake is drawn from. Each of the three has a signal for each cell.
#[derive(Clone, Copy, Default)]
pub struct Signals {
    pub board: CellSignals<Ground>,
    pub food: CellSignals<bool>,
    pub snake: CellSignals<Option<Piece>>,
}

impl Signals {
    // excerpt: follow
    /// One tick, after which `snake` is as given. It writes only where the event happened.
    pub fn follow(self, event: Event, snake: &Snake, board: &Board) {
        if let Event::Ate { head, served, .. } = event {
            self.food.set(head, false);
            if let Some(cell) = served {
                self.food.set(cell, true);
            }
        }
        if let Some(step) = Step::new(event, snake, board) {
            step.write_to(self.snake);
        }
    }

    /// Shows any board and food, whatever was there before.
    pub fn show_ground(self, board: &Board, food: &CellSet) {
        for cell in board.size().cells() {
            let is_wall = board.walls().contains(cell);
            self.board.set(cell, if is_wall { Ground::Wall } else { Ground::Floor });
            self.food.set(cell, food.contains(cell));
        }
    }

    /// Shows any snake, at rest: for loading a game, and for seeking in a replay.
    pub fn show_snake(self, snake: &Snake, board: &Board) {
        for cell in board.size().cells() {
            if !snake.cells().contains(cell) {
                self.snake.set(cell, None);
            }
        }
        for (index, node) in snake.nodes().enumerate() {
            self.snake.set(node.cell, Some(Piece::at_rest(snake, index, board)));
        }
    }
}
