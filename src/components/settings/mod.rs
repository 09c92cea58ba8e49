//! The options: reading them, keeping them, and the pictures that they are picked from.

mod control_choices;
pub mod controls;
pub mod form;
pub mod levels;
pub mod options;
pub mod picker;
mod state;
mod themed;
pub mod values;

pub use state::{KEY, Settings, merge};
pub use themed::themed;
