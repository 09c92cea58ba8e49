//! Taking one's saves out of a browser, and into another.

mod file;
mod transfer;

pub use transfer::Transfer;
