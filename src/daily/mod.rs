//! What the daily challenge's page and server share.

#[cfg(any(feature = "cli", feature = "web"))]
pub mod api;
mod board;
mod name;

pub use board::generate_level;
pub use name::{NameError, clean_name};
