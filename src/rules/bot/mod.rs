//! Bots that people write: what one sees, and how it is tried.

#[cfg(any(feature = "cli-lite", feature = "web"))]
mod sight;
mod trial;

#[cfg(any(feature = "cli-lite", feature = "web"))]
pub use sight::{duel_sight, sight};
pub use trial::{LONGEST_FAST, SEEDS, Trial, mean_text};
