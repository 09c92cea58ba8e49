//! A group's race: everyone plays one seed for a few minutes, and each one's best game counts.

pub mod api;
mod runner;

pub use runner::{AGAIN, Best, Runner};
