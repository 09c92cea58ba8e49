//! Snake with a pilot in place of the keys.

mod dials;
mod flight;
mod plan;
mod show;

pub use show::{Autopilot, ChosenPilot};
