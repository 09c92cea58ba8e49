//! Taking one's saves out of a browser, and into another.

mod file;
mod kind;
mod offer;
mod page;
mod transfer;

pub use offer::Offer;
pub use page::SavesPage;
