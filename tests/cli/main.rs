//! The program, run as people run it.

mod calls;
mod css;
mod duel;
#[cfg(unix)]
mod guests;
mod level;
mod program;
mod replays;
