//! Keeps Snake's signals in step with its rules, modes and all.

use super::modes::{Twist, show_twists};
use crate::components::creature::{Piece, Step};
use crate::components::round::Drawn;
use crate::components::{CellSignals, Signals};
use crate::rules::snake::{Event, GameBox};

#[derive(Clone, Copy, Default)]
pub struct SnakeSignals {
    pub core: Signals,
    pub twists: CellSignals<Option<Twist>>,
}

impl Drawn for GameBox {
    type Signals = SnakeSignals;

    fn follow(&self, signals: SnakeSignals, event: Event) {
        if self.twists().has_flipped() {
            follow_flip(self, signals.core, event);
        } else {
            signals.core.follow(event, self.snake(), self.board());
        }
        // A mode may change more than the event says.
        let is_meal = matches!(event, Event::Ate { .. });
        if self.modes().rearranges() && (is_meal || !self.twists().acted.is_empty()) {
            show_ground(self, signals);
        }
    }

    fn show(&self, signals: SnakeSignals) {
        show_ground(self, signals);
        signals.core.show_snake(self.snake(), self.board());
    }
}

fn show_ground(game: &GameBox, signals: SnakeSignals) {
    signals.core.show_ground(game.board(), game.food().cells());
    if game.modes().rearranges() {
        show_twists(game, signals.twists);
    }
}

/// A snake that has turned round still glides the way that it was going, with its ends exchanged.
fn follow_flip(game: &GameBox, signals: Signals, event: Event) {
    let (snake, board) = (game.snake(), game.board());
    if let Some(step) = Step::new(event, &snake.reversed(), board) {
        step.write_to(signals.snake);
    }
    for (index, node) in snake.nodes().enumerate() {
        let mut piece = Piece::at_rest(snake, index, board);
        if let Some(moving) = signals.snake.get_untracked(node.cell) {
            (piece.glide, piece.tube) = (moving.glide, moving.tube);
        }
        signals.snake.set(node.cell, Some(piece));
    }
}
