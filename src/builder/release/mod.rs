//! Readies the site that Trunk has built for release. Only `make dist` does this.

mod compress;
mod fingerprint;
mod minify;
mod offline;
mod optimise;
mod pages;
mod split;
mod steps;

pub use optimise::optimise;
pub use split::split;
pub use steps::pack;
