//! What the daily challenge's page and server share.

#[cfg(any(feature = "cli-lite", feature = "web"))]
pub mod api;
mod board;
mod name;

pub use board::generate_level;
#[cfg(feature = "cli-lite")]
pub(crate) use name::is_control;
pub use name::{NameError, clean_name};
