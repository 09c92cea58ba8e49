//! What a live piece is.

use leptos::prelude::*;

use crate::pages::learn::task::Task;
use crate::text::Phrase;

/// What a piece shows, or what was wrong with its input.
pub type Outcome = Result<AnyView, String>;

#[derive(Clone, Copy)]
pub struct Piece {
    /// Each field's label and first text.
    pub fields: &'static [(Phrase, &'static str)],
    /// Is handed one text for each field.
    pub run: fn(&[String]) -> Outcome,
    pub challenge: Option<Challenge>,
}

#[derive(Clone, Copy)]
pub struct Challenge {
    pub task: Task,
    /// A text for the piece's last field.
    pub solution: &'static str,
    /// Whether these texts solve it.
    pub check: fn(&[String]) -> bool,
}
