//! What the daily challenge's page and server share.

#[cfg(any(feature = "cli-lite", feature = "web"))]
pub mod api;
mod board;
#[cfg(any(feature = "cli-lite", feature = "web"))]
pub mod groups;
#[cfg(any(feature = "cli-lite", feature = "web"))]
mod kind;
mod name;
#[cfg(any(feature = "cli-lite", feature = "web"))]
mod ranked;
#[cfg(any(feature = "cli-lite", feature = "web"))]
mod sheet;

pub use board::{generate_level, with_modes};
#[cfg(feature = "cli-lite")]
pub(crate) use name::is_control;
pub use name::{NameError, clean_group_name, clean_name};
#[cfg(any(feature = "cli-lite", feature = "web"))]
pub use {kind::Kind, ranked::Ranked, sheet::week_as_csv};
