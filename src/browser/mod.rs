//! One small adapter for each thing that the browser offers. A `use_…` hook holds its
//! resource for as long as the component that called it, and no longer.

pub mod address;
pub(crate) mod attention;
pub(crate) mod back;
pub(crate) mod clock;
pub(crate) mod dates;
pub(crate) mod double_press;
pub(crate) mod files;
pub(crate) mod focus;
pub(crate) mod gamepad;
pub(crate) mod http;
pub(crate) mod indenting;
pub(crate) mod keyboard;
pub(crate) mod listener;
pub(crate) mod mutations;
pub(crate) mod person;
pub(crate) mod public_url;
pub(crate) mod sandbox;
pub(crate) mod scroll;
pub(crate) mod sharing;
pub(crate) mod socket;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod styles;
pub(crate) mod subpage;
pub(crate) mod tab;
pub(crate) mod touch;
pub(crate) mod vibration;
pub(crate) mod wake_lock;

/// A seed for a new game: the only randomness that does not come from a seed.
pub(crate) fn fresh_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}
