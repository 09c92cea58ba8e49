//! What a live piece is.

use leptos::prelude::*;

/// What a piece shows, or what was wrong with its input.
pub type Outcome = Result<AnyView, String>;

#[derive(Clone, Copy)]
pub struct Piece {
    /// Each field's label and first text.
    pub fields: &'static [(&'static str, &'static str)],
    /// Is handed one text for each field.
    pub run: fn(&[String]) -> Outcome,
}
