//! Snake with a pilot in place of the keys.

mod dials;
mod flight;
mod page;
mod plan;
mod show;

pub use page::WatchPage;
pub use show::Autopilot;
