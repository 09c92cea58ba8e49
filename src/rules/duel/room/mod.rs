//! What an online room's page and server share. Neither sends a board: each plays the same rules.

pub mod api;
mod forecast;
mod lead;
mod plan;

pub use forecast::Forecast;
pub use plan::Plan;
