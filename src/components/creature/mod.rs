//! What makes a row of cells one creature. The code says what each cell shows, and the styles do the moving.
//!
//! A `piece` is what one cell shows of the snake, and a `step` gives the few that move their `glide`.
//! `details` and `ends` are the elements inside those cells, and `expression` is what the face does.

mod details;
mod ends;
mod expression;
mod glide;
mod piece;
mod step;

pub use details::Details;
pub use ends::Character;
pub use expression::{Expression, Situation};
pub use glide::degrees;
pub use piece::Piece;
pub use step::{DIGESTION, Step};
