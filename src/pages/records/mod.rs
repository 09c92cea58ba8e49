//! The player's own figures.

mod chart;
mod earlier;
mod figures;
mod page;

pub use earlier::{COUNTED, count_earlier_games, count_games};
pub use page::RecordsPage;
