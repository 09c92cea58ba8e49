//! The program, run as people run it.

mod calls;
mod css;
mod duel;
mod level;
mod program;
mod replays;
