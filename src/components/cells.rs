//! One signal a cell, so that a change wakes that cell's `<td>` and no other.

use std::sync::Arc;

use leptos::prelude::*;

use super::text::{self, Phrase};
use crate::snake::{Board, Cell, Direction, Size};

// excerpt: marks
/// What is in a cell. Each component writes only its own field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub wall: bool,
    pub food: bool,
    pub node: Option<Part>,
}

/// The sides by which a piece of the snake joins its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    /// `None` for the head.
    pub front: Option<Direction>,
    /// `None` for the tail.
    pub back: Option<Direction>,
}

impl Marks {
    /// The `<td>`'s classes, such as `node front-up back-left`.
    pub fn class(self) -> String {
        let side = |prefix, side: Option<Direction>, end: &str| {
            side.map_or(end.to_owned(), |side| [prefix, side.name()].concat())
        };
        match self.node {
            Some(Part { front, back }) => {
                format!("node {} {}", side("front-", front, "head"), side("back-", back, "tail"))
            }
            None if self.food => "food".into(),
            None if self.wall => "wall".into(),
            None => String::new(),
        }
    }

    /// What a screen reader says for the cell.
    pub fn label(self) -> Option<Phrase> {
        match self.node {
            Some(Part { front: None, .. }) => Some(text::CELL_HEAD),
            Some(_) => Some(text::CELL_BODY),
            None if self.food => Some(text::CELL_FOOD),
            None => self.wall.then_some(text::CELL_WALL),
        }
    }
}

/// The signals of one board, which `<GameBox>` shares with its children.
#[derive(Clone)]
pub struct Cells {
    size: Size,
    signals: Arc<[ArcRwSignal<Marks>]>,
}

impl Cells {
    pub fn new(board: &Board) -> Self {
        let marks = |cell| Marks { wall: board.walls().contains(cell), ..Marks::default() };
        let signals = board.size().cells().map(marks).map(ArcRwSignal::new).collect();
        Self { size: board.size(), signals }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[ArcRwSignal<Marks>]> {
        self.signals.chunks(self.size.width().into())
    }

    // excerpt: mark
    /// Edits a cell's marks, and wakes the cell only if they changed.
    pub fn mark(&self, cell: Cell, edit: impl FnOnce(&mut Marks)) {
        let Some(index) = self.size.index(cell) else { return };
        self.signals[index].maybe_update(|marks| {
            let before = *marks;
            edit(marks);
            *marks != before
        });
    }
}
