//! The options: reading them, keeping them, and the form that changes them.

pub mod form;
pub mod levels;
pub mod options;
mod state;

pub use state::Settings;
