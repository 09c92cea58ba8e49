//! The program, run as people run it.

mod calls;
mod causes;
mod compare;
mod css;
mod duel;
#[cfg(unix)]
mod guests;
mod level;
mod program;
mod replays;
