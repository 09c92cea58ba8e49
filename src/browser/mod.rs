//! One small adapter for each thing that the browser offers. A `use_…` hook holds its
//! resource for as long as the component that called it, and no longer.

pub mod address;
pub mod attention;
pub mod clock;
pub mod files;
pub mod http;
pub mod keyboard;
pub mod listener;
pub mod mutations;
pub mod sound;
pub mod storage;
pub mod touch;

/// A seed for a new game: the only randomness that does not come from a seed.
pub fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}
