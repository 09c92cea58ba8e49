//! What the daily challenge's page and server share.

pub mod api;
mod board;
mod day;
pub mod groups;
mod kind;
mod medals;
mod name;
mod ranked;
mod sheet;
pub mod work;

pub use board::{generate_level, modes_on};
pub use day::{day_number, parse_day};
pub use kind::Kind;
pub use medals::{Medal, Targets};
#[cfg(feature = "cli-lite")]
pub(crate) use name::is_control;
pub use name::{NameError, clean_group_name, clean_name};
pub use ranked::Ranked;
pub use sheet::week_as_csv;
